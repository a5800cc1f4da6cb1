import { answer, KEYS, MemoryStore, meet, press, runPiped, start } from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { describe, expect, it } from "vitest";

const [HOME, END] = ["\x1b[H", "\x1b[F"];

/** Ann dribbles (bad), Bob leaves his goal (bad), and Ann scores (best). */
async function reviewed(options = {}) {
  const run = await playGoldenGoal(SCORES, options);
  await lineUpShot(run);
  await press(run, "k", "Ann wins");
  await press(run, "v", "Match review");
  return run;
}

describe.each([
  { width: 60, height: 10 },
  { width: 80, height: 24 },
  { width: 200, height: 60 },
])("at $width x $height", (size) => {
  it("leads with a verdict and accuracies, and keeps the sum behind a key", async () => {
    const run = await reviewed(size);
    expect(run.screen.text).toMatch(
      /Ann played better, and won\..*Ann +accuracy +64%.*Bob +accuracy +1% #-+ .*1 bad/s,
    );
    expect(run.screen.text).toMatch(/1 #2 Bob goes up: bad.*Best was left\./);
    expect(run.screen.text).not.toContain("luck");
    await press(run, "s", "The sum for Ann");
    expect(run.screen.text).toMatch(
      /\+0.13 the edge.*-0.23 mistakes by Ann.*\+0.42 mistakes by Bob.*\+0.68 luck.*= \+1.00/s,
    );
    expect(run.screen.text).not.toMatch(/time|choices/);
    await press(run, "x", "Match review");
    await press(run, KEYS.escape, "Ann wins");
  });

  it("steps through the actions, each with its rating and reason", async () => {
    const run = await reviewed(size);
    await press(run, KEYS.right, /Review 1\/3.*#1 Ann goes right: bad/s);
    await press(
      run,
      KEYS.right,
      /#2 Bob goes up: bad.*\n *Ann keeps the ball and shoots at an open goal: 33%\./,
    );
    await run.waitFor(/best.*#2 Bob/s);
    await press(run, KEYS.right, "#3 Ann kicks: best.");
    await run.waitFor("kick best");
    expect(run.screen.cell(run.screen.find("kick best")!).inverse).toBe(true);
    expect(run.screen.text).not.toContain("5 kick");
    await press(run, KEYS.right.repeat(3), /Review end.*Ann wins with the golden goal/s);
    expect(run.screen.text).not.toContain("play on");
    await press(run, KEYS.left, "Review 3/3");
    await press(run, KEYS.escape, "Match review");
  });
});

it("jumps between mistakes, and to the costliest", async () => {
  const run = await reviewed();
  await press(run, END + KEYS.up, "Review 2/3");
  await press(run, KEYS.down + KEYS.up, "Review 1/3");
  await press(run, "1", "Review 2/3");
  await press(run, HOME, "Review 1/3");
  await press(run, KEYS.left, "Match review");
});

it("acts out a reason, and goes back to the decision", async () => {
  const run = await reviewed();
  await press(run, "2", "Review 1/3");
  const before = run.screen.text;
  await press(run, " ", "Space go back");
  expect(run.screen.find("1>")?.x).toBeGreaterThan(45);
  await press(run, " ", "Space show why");
  expect(run.screen.text).toBe(before);
});

it("plays on from a finished match, as a new game that does not count", async () => {
  const store = new MemoryStore();
  const run = await reviewed({ store });
  await press(run, "1t", "Bob to play");
  await press(run, "4", "Tackle!");
  const [first, second] = store.replays.map(parseReplay);
  expect(first).toMatchObject({ end: { winner: 1, steps: 3 } });
  expect(second).toMatchObject({
    seed: first!.seed,
    tags: ["taken-over"],
    moves: [{ p1: "3,1" }, { p2: "3,1" }],
  });
});

it("plays on from a replay of two bots, past a referee's call, in the seat to act", async () => {
  const store = new MemoryStore();
  const call = "golden-goal --p1 medium --p2 easy --time 2s --seed 12 --json";
  await runPiped(call, "", { store });
  const { moves } = parseReplay(store.replays[0]!);
  expect(moves.slice(0, -2).some((move) => move.call === "full-time")).toBe(true);

  const run = start("replay --name Ann", { store });
  await run.waitFor("take over");
  await press(run, "v", "Match review");
  await press(run, `${END}${KEYS.left}t`, "Ann to play");
  expect(parseReplay(store.replays[1]!).moves).toEqual(moves.slice(0, -1));
});

it("gives the verdict, accuracies and reasons in JSON", async () => {
  const call = "golden-goal --p2 human --name Ann --name2 Bob --seed 1 --json";
  const { json } = await runPiped(call, "3,1\n4,0\nkick");
  expect(json.at(-1)?.review).toMatchObject({
    verdict: "Ann played better, and won.",
    accuracy: [expect.closeTo(0.645), expect.closeTo(0.008)],
    mistakes: [
      { number: 2, rating: "bad", reason: "Ann keeps the ball and shoots at an open goal: 33%." },
      {},
    ],
  });
});

it("does not play on across a network", async () => {
  const { ann, bob } = await meet("golden-goal");
  await press(ann, "6", "dribbles");
  await bob.waitFor("Your turn");
  await answer(bob, "qr", "resigned");
  await press(bob, "v", "Match review");
  await press(bob, KEYS.right, "Review 1/1");
  expect(bob.screen.text).not.toContain("play on");
  await press(bob, `t${END}`, "Review end");
});
