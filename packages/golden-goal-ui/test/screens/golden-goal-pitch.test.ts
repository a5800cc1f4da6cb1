import {
  answer,
  KEYS,
  MemoryStore,
  press,
  type Run,
  record,
  runPiped,
  start,
} from "@ballpark/cli/testing";
import { lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { describe, expect, it } from "vitest";
import { ballOf } from "../ball.ts";

const { left, right, escape: esc } = KEYS;
const WARNING = "will then not count";

/** The screen as running text, so that a sentence may be wrapped. */
const prose = ({ screen }: Run): string => screen.text.replace(/\s+/g, " ");
const says = (run: Run, words: string) => run.waitFor(() => prose(run).includes(words));

describe.each([
  { width: 60, height: 10 },
  { width: 80, height: 24 },
  { width: 200, height: 60 },
])("at $width x $height", (size) => {
  it("says how to win, until play is under way", async () => {
    const run = await playGoldenGoal([], size);
    expect(run.screen.text).toMatch(/far goal.*Press h/);
    for (const [index, key] of [..."8824"].entries())
      await press(run, key, index % 2 ? "Ann to play" : "Bob to play");
    expect(run.screen.text).not.toContain("Press h");
  });

  it("gives the coach's reason for a picked move, the kick, a hint and a mistake", async () => {
    const run = await playGoldenGoal(["--coach"], size);
    await run.waitFor("best");
    run.send(right);
    await says(run, "is bad. They tackle you and shoot at an open goal: 11%.");
    run.send(left);
    await says(run, "is weak. They guard the goal, so the kick cannot score.");
    run.send("?");
    await says(run, "You keep the ball and shoot at an open goal: 17%. Hint: move up.");
    run.send("6");
    await says(
      run,
      "Ann, your move right was bad. They tackle you and shoot at an open goal: 11%.",
    );
    await press(run, "k", "need the ball");
  });

  it("leaves a goal in the net before the next kick-off", async () => {
    const run = await playGoldenGoal(["--time", "5m", ...SCORES], size);
    await lineUpShot(run);
    await press(run, "k", "Ann leads 1 - 0.");
    expect(run.screen.text).toContain("GOAL! Ann scores.");
    expect(ballOf(run)!.x).toBeGreaterThanOrEqual(size.width - 5);
    await run.waitFor("Bob to play, on the ball");
  });

  it("calls the bar of a timed match by the next goal", async () => {
    const run = await playGoldenGoal(["--time", "5m", "--coach"], size);
    await run.waitFor(/Next goal #+-+ \+0.13/);
    expect(run.screen.text).not.toMatch(/Edge|ahead/);
  });
});

it("keeps a mistake's reason through a bot's reply, and has none for a good move", async () => {
  const run = start("golden-goal --coach --p2 perfect --name Ann --seed 1");
  await run.waitFor("best");
  await press(run, "6", "Tackle!");
  await run.waitFor("Ann to play");
  expect(run.screen.text).toContain("Your move right was bad.");
  await press(run, "u8", "Ann dribbles up");
  expect(run.screen.text).not.toContain("Your move");
});

it("takes the result's keys while the goal is still celebrated", async () => {
  const run = await playGoldenGoal(SCORES);
  await lineUpShot(run);
  await press(run, "k", "Ann wins");
  const frames = record(run, () => run.screen.text);
  await run.pass(200);
  expect(new Set(frames).size).toBeGreaterThan(1);
  run.send("r");
  await run.pass(50);
  expect(run.screen.text).toContain("Bob to play");
});

it("shows a goal in the net in the replay of a timed match, and then the kick-off", async () => {
  const store = new MemoryStore();
  const game = await playGoldenGoal(["--time", "5m", ...SCORES], { store });
  await lineUpShot(game);
  await press(game, "k", "Bob kicks off");
  await press(game, "8", "Bob dribbles up");
  await answer(game, "qr", "resigned");
  const run = start("replay --ascii", { store });
  await run.waitFor("GOAL! Ann scores.");
  expect(ballOf(run)!.x).toBeGreaterThanOrEqual(75);
  expect(run.screen.text).toContain("1 - 0");
  await run.waitFor("Bob kicks off");
  expect(ballOf(run)!.x).toBeLessThan(45);
});

describe("the warning about records", () => {
  it.each([
    ["?", "n", /Ann.*Bob/],
    ["c", esc, /Ann.*Bob/],
    ["?", "y", /No records yet/],
    ["c", "y", /No records yet/],
  ])("comes for %j, and %j then leaves %s", async (key, reply, records) => {
    const store = new MemoryStore();
    const run = await playGoldenGoal([], { store });
    await press(run, key, WARNING);
    run.send(reply);
    await run.waitFor(() => !run.screen.text.includes(WARNING));
    await press(run, "8", "Ann dribbles up");
    await answer(run, "qr", "resigned");
    expect((await runPiped("scores", "", { store })).stdout).toMatch(records);
  });

  it("comes once", async () => {
    const run = await playGoldenGoal();
    await answer(run, "cy", "Edge");
    await press(run, "c?", "Hint: move up");
  });

  it.each(["--seed 1", "--p1 easy --p2 hard"])("does not come with %s", async (flags) => {
    const run = start(`golden-goal ${flags}`);
    await run.waitFor("to play");
    await press(run, "c", "Edge");
  });

  it("stops the clock", async () => {
    const run = await playGoldenGoal(["--time", "5m"]);
    await press(run, "?", WARNING);
    await run.pass(5000);
    await press(run, "y", "Hint:");
    expect(run.screen.text).toMatch(/05:00|04:59/);
  });
});
