import { answer, KEYS, press, type Run, start } from "@ballpark/cli/testing";
import { lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { describe, expect, it } from "vitest";

const { down, right, enter } = KEYS;
const STILL = ["--reduced-motion"];

function secondsLeft({ screen }: Run): number {
  const [, minutes, seconds] = /(\d\d):(\d\d)/.exec(screen.text) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

it("G10 G11 G12 shows clock, score, skill and limit, and the odds follow skill", async () => {
  const flags = ["--time", "5m", "--skill", "--max-actions", "50", "--shot-clock", "0"];
  const run = await playGoldenGoal([...flags, ...SCORES, ...STILL]);
  expect(run.screen.text).toMatch(/0 - 0 +0[45]:\d\d +skill 0 v 0 +50 actions left/);
  await lineUpShot(run);
  expect(run.screen.text).toContain("Kick: 33%");
  await press(run, "k", "Bob kicks off");
  expect(run.screen.text).toMatch(/1 - 0 +04:\d\d +skill 1 v 0 +47 actions left/);
  await press(run, "4", "Ann to play");
  await press(run, "6", "Extra action for Ann");
  // From 1,1 at skill 1, the goal weighs 5, five zones 3 and three zones 2.
  expect(run.screen.text).toContain("Kick: 19% to score");
  await press(run, right + KEYS.left, "x 12%");
  expect(run.screen.text.match(/12%/g)).toHaveLength(5);
  expect(run.screen.text.match(/\b8%/g)).toHaveLength(3);
});

it("takes the same options from the menu", async () => {
  const run = start(["--ascii", "--name", "Ann"]);
  await run.waitFor("Quit");
  await press(run, right, "Action limit");
  await press(run, down.repeat(5) + right.repeat(4), /Player 2 +.*hard bot/);
  await press(run, down + right, /Coach +.*\bon\b/);
  await press(run, down + down + right, /1 minute.*Shot clock/s);
  await press(run, down + down + right, /Skill +.*\bon\b/);
  await press(run, down + right, /Action limit +.*20/);
  await press(run, KEYS.up.repeat(11) + enter, /Next goal .* \+0.15/);
  expect(run.screen.text).toMatch(/0 - 0 +0[01]:\d\d +skill 0 v 0 +20 actions left.*hard bot/);
});

it("G10 stops the clock in a pause and in help", async () => {
  const run = await playGoldenGoal(["--time", "5m"]);
  for (const [key, dialog] of [
    ["p", /paused/i],
    ["h", /Press any key/],
  ] as const) {
    await press(run, key, dialog);
    const before = secondsLeft(run);
    await run.pass(2100);
    run.send(key);
    await run.waitFor(() => !dialog.test(run.screen.text));
    expect(before - secondsLeft(run)).toBeLessThanOrEqual(1);
    await run.waitFor(() => secondsLeft(run) < before);
  }
});

it("G10 counts the leader's shot clock down, and then moves them", async () => {
  const run = await playGoldenGoal(["--time", "5m", "--shot-clock", "2", ...SCORES, ...STILL]);
  await lineUpShot(run);
  await press(run, "k", "Bob kicks off");
  expect(run.screen.text).not.toMatch(/\ds to act/);
  await press(run, "8", /[12]s to act/);
  await run.waitFor(/shot clock runs out on Ann.*Ann runs.*Bob to play/s);
});

describe("the coach", () => {
  it("comes and goes with c, showing the edge and a word for each action", async () => {
    const run = await playGoldenGoal();
    expect(run.screen.text).not.toMatch(/Edge|best/);
    await answer(run, "cy", /Edge #+-+ \+0.13 Ann is a little ahead.*best/s);
    expect(run.screen.text).toMatch(/\[7\]weak.*\[8\]best.*\[9\]bad.*\[4\]good.*kick weak/s);
    run.send("c");
    await run.waitFor(() => !/Edge|best/.test(run.screen.text));
  });

  it("points at a best action, which Enter then plays", async () => {
    const run = await playGoldenGoal();
    await answer(run, "?y", "Hint: move up");
    await press(run, enter, "Ann dribbles up.");
  });

  it("is needed for taking back", async () => {
    const run = await playGoldenGoal(STILL);
    await press(run, "8", "Bob to play");
    await press(run, "u", "only a coached game");
    await answer(run, "cy");
    await press(run, "u", "Ann to play");
  });

  it("takes a kick back, and it lands in the same place again", async () => {
    const run = await playGoldenGoal(["--coach", ...STILL]);
    await run.waitFor(/Edge.*best/s);
    const landings = new Set<string>();
    for (let i = 0; i < 3; i++) {
      await press(run, "k", "Bob to play");
      landings.add(run.screen.text);
      await press(run, "u", "Ann to play, on the ball");
    }
    expect(landings.size).toBe(1);
  });
});

it("lets two bots be watched to the end", async () => {
  const run = start(["golden-goal", "--p1", "perfect", "--p2", "hard", "--max-actions", "2"]);
  await run.waitFor(/perfect bot dribbles.*hard bot runs.*A draw: the action limit/s);
});

it("G12 draws only when both agree", async () => {
  const run = await playGoldenGoal();
  for (const [answer, shows] of [
    ["n", "Ann to play"],
    ["y", "A draw, by agreement"],
  ] as const) {
    await press(run, "q", "offer a draw");
    await press(run, "d", "Bob, do you agree");
    run.send(answer);
    await run.waitFor(() => !run.screen.text.includes("do you agree"));
    expect(run.screen.text).toContain(shows);
  }
  await press(run, "v", "No action was played");
});
