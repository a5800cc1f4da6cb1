import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import { lineUpShot, playGoldenGoal, SCORES } from "./support/golden-goal.ts";
import { press, start } from "./support/start.ts";

const { down, right, enter, escape: esc } = KEYS;
const STILL = ["--reduced-motion"];

function secondsLeft({ screen }: Session): number {
  const [, minutes, seconds] = /(\d\d):(\d\d)/.exec(screen.text) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

it("G10 G11 G12 shows clock, score, skill and limit, and the odds follow skill", async () => {
  const flags = ["--time", "5m", "--skill", "--max-actions", "50", "--shot-clock", "0"];
  const session = await playGoldenGoal([...flags, ...SCORES, ...STILL]);
  expect(session.screen.text).toMatch(/0 - 0 +0[45]:\d\d +skill 0:0 +50 left/);
  await lineUpShot(session);
  expect(session.screen.text).toContain("Kick: 33%");
  await press(session, "k", "Bob kicks off");
  expect(session.screen.text).toMatch(/1 - 0 +04:\d\d +skill 1:0 +47 left/);
  await press(session, "4", "Ann to play");
  await press(session, "6", "Extra action for Ann");
  // From 1,1 at skill 1, the goal weighs 5, five zones 3 and three zones 2.
  expect(session.screen.text).toContain("Kick: 19% to score");
  expect(session.screen.text.match(/12%/g)).toHaveLength(5);
  expect(session.screen.text.match(/\b8%/g)).toHaveLength(3);
});

it("takes the same options from the menu", async () => {
  const session = start(["--ascii", "--name", "Ann"]);
  await session.waitFor("Quit");
  await press(session, enter, "Action limit");
  await press(session, down + down + right, /Player 2 +.*hard bot/);
  await press(session, down + right, /Coach +.*\bon\b/);
  await press(session, down + down + right, /1 minute.*Shot clock/s);
  await press(session, down + down + right, /Skill +.*\bon\b/);
  await press(session, down + right, /Action limit +.*20/);
  await press(session, KEYS.up.repeat(8) + enter, /Edge .* \+0.15/);
  expect(session.screen.text).toMatch(/0 - 0 +0[01]:\d\d +skill 0:0 +20 left.*hard bot/);
});

it("G10 stops the clock in a pause and in help", async () => {
  // The sleep is the stimulus: time that must not count.
  const session = await playGoldenGoal(["--time", "5m"]);
  for (const [key, dialog] of [
    ["p", /paused/i],
    ["h", /Press any key/],
  ] as const) {
    await press(session, key, dialog);
    const before = secondsLeft(session);
    await sleep(2100);
    session.send(key);
    await session.waitFor(() => !dialog.test(session.screen.text));
    expect(before - secondsLeft(session)).toBeLessThanOrEqual(1);
    await session.waitFor(() => secondsLeft(session) < before);
  }
});

it("G10 counts the leader's shot clock down, and then moves them", async () => {
  const session = await playGoldenGoal(["--time", "5m", "--shot-clock", "2", ...SCORES, ...STILL]);
  await lineUpShot(session);
  await press(session, "k", "Bob kicks off");
  expect(session.screen.text).not.toMatch(/shot \d/);
  await press(session, "8", /shot [12]/);
  await session.waitFor(/shot clock runs out on Ann.*Ann runs.*Bob to play/s);
});

describe("the coach", () => {
  it("comes and goes with c, showing the edge and a word for each action", async () => {
    const session = await playGoldenGoal();
    expect(session.screen.text).not.toMatch(/Edge|best/);
    await press(session, "c", /Edge #+-+ \+0.13 Ann is a little ahead.*best/s);
    expect(session.screen.text).toMatch(/\[7\]weak.*\[8\]best.*\[9\]bad.*\[4\]good.*kick weak/s);
    session.send("c");
    await session.waitFor(() => !/Edge|best/.test(session.screen.text));
  });

  it("points at a best action, which Enter then plays", async () => {
    const session = await playGoldenGoal();
    await press(session, "?", "Hint: move up");
    await press(session, enter, "Ann dribbles up.");
  });

  it("is needed for taking back", async () => {
    const session = await playGoldenGoal(STILL);
    await press(session, "8", "Bob to play");
    await press(session, "u", "only a coached game");
    await press(session, "cu", "Ann to play");
  });

  it("takes a kick back, and it lands in the same place again", async () => {
    const session = await playGoldenGoal(["--coach", ...STILL]);
    await session.waitFor(/Edge.*best/s);
    const landings = new Set<string>();
    for (let i = 0; i < 3; i++) {
      await press(session, "k", "Bob to play");
      landings.add(session.screen.text);
      await press(session, "u", "Ann to play, on the ball");
    }
    expect(landings.size).toBe(1);
  });
});

it("lets two bots be watched to the end", async () => {
  const session = start(["golden-goal", "--p1", "perfect", "--p2", "hard", "--max-actions", "2"]);
  await session.waitFor(/perfect bot dribbles.*hard bot runs.*A draw: the action limit/s);
});

it("G12 draws only when both agree", async () => {
  const session = await playGoldenGoal();
  for (const [answer, shows] of [
    ["n", "Ann to play"],
    ["y", "A draw, by agreement"],
  ] as const) {
    await press(session, "q", "offer a draw");
    await press(session, "d", "Bob, do you agree");
    session.send(answer);
    await session.waitFor(() => !session.screen.text.includes("do you agree"));
    expect(session.screen.text).toContain(shows);
  }
  await press(session, "v", "No action was played");
});

it.each([
  { width: 60, height: 10 },
  { width: 80, height: 24 },
])("reviews a match, and shows a mistake on the pitch, at $width x $height", async (size) => {
  const session = await playGoldenGoal([...SCORES, ...STILL], size);
  await lineUpShot(session);
  await press(session, "k", "Ann wins");
  await press(session, "v", "Match review");
  expect(session.screen.text).toMatch(/\+1 .*###.*\n -1 /s);
  expect(session.screen.text).toMatch(/Ann: choices -0.23, luck \+0.68\n Bob: choices -0.42/);
  expect(session.screen.text).toMatch(/= \+1.00.*Bob: up cost 0.42; best was left.*Ann: right/s);
  await press(session, "1", /\[4\]best.*back to the review/s);
  await press(session, esc, "Match review");
  await press(session, esc, "Ann wins");
});
