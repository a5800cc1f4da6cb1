import { type JsonLine, runPiped, start } from "@ballpark/cli/testing";
import { describe, expect, it } from "vitest";

const TWO = "golden-goal --p2 human --name Ann --name2 Bob";
/** With seed 1, Ann scores. */
const GOAL = "3,1\nup\nkick\n";
const LEGAL = "1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2 kick";

const types = ({ events }: JsonLine): string => events.map(({ type }) => type).join(" ");

it("tells a whole game in sentences, and reviews it", async () => {
  const { status, stdout, stderr } = await runPiped(`${TWO} --seed 1`, GOAL);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(stdout).toContain(`Legal: ${LEGAL}\nAnn dribbles right to 3,1.\n`);
  expect(stdout).toMatch(/Bob runs up to 4,0.*33% to score.*Ann wins.*Final score 1-0/s);
  expect(stdout).toMatch(
    /\+0.13 the edge at kick-off\n {2}-0.23 mistakes by Ann\n.*\+0.68 luck.*\n= \+1.00 the result/s,
  );
  expect(stdout).toContain("Bob: up cost 0.42; best was left\n  Ann keeps the ball and shoots");
  expect(stdout).toMatch(/Ann played better, and won.\nAccuracy: Ann 64%, Bob 1%.\n/);
});

it("lands a kick in the same place after undo, and the bot answers alike", async () => {
  const input = `undo\n${"kick\nundo\n".repeat(4)}`;
  const { json, errors } = await runPiped("golden-goal --coach --json --seed a", input);
  const [opening, ...rest] = json.map(({ events, ...position }) => JSON.stringify(position));
  const round = rest.slice(0, rest.indexOf(opening!) + 1);
  expect(json[1]!.events[0]).toMatchObject({ action: "kick" });
  // The kick, the bot's answer, and the way back.
  expect(round.length).toBeGreaterThanOrEqual(3);
  expect(rest).toEqual([...round, ...round, ...round, ...round]);
  expect(errors).toEqual([expect.stringContaining("nothing to take back")]);
});

it("gives a hint, and rates the actions from then on", async () => {
  const { stdout } = await runPiped(TWO, "hint\n3,1\n");
  expect(stdout).toContain("Hint: move up, to 2,0.");
  expect(stdout).toMatch(/Edge -0.11: Bob is a little ahead.*Legal: 3,1 \(best\) 4,0 \(bad\)/s);
});

it.each([
  ["", "up\nresign\n", { winner: 1, ending: "resignation" }],
  ["", "draw\ndraw\n", { winner: "draw", ending: "agreement" }],
  ["--max-actions 2", "up\nup\n", { winner: "draw", ending: "action-limit" }],
  ["", "draw\nup\ndraw\n", { type: "dribble" }],
  ["", "quit\nup\n", { type: "kick-off" }],
])("with flags %j, the input %j ends on %j", async (flags, input, last) => {
  const { status, json } = await runPiped(`${TWO} --json ${flags}`, input);
  expect(status).toBe(0);
  expect(json.at(-1)!.events.at(-1)).toMatchObject(last);
});

describe("G10 G11 a timed match with skill", () => {
  const TIMED = `${TWO} --json --seed 1 --skill`;

  it("goes on after a goal, and the leader wins at full time", async () => {
    const game = start(`${TIMED} --time 2s`, { piped: true });
    game.type("3,1", "up", "kick");
    await game.exit();
    const { json } = game;
    expect(json.slice(3).map(types)).toEqual(["goal kick-off", "end"]);
    expect(json[0]).toMatchObject({ timeLeft: 2 });
    expect(json[3]).toMatchObject({ score: [1, 0], skill: [1, 0], p2: [2, 1], turn: 2 });
    expect(json[4]).toMatchObject({ winner: 1, timeLeft: 0, events: [{ ending: "full-time" }] });
  });

  it("goes to extra time when level", async () => {
    const game = start(`${TIMED} --time 1s`, { piped: true });
    await game.waitFor(() => game.json.length > 1);
    expect(game.json[1]).toMatchObject({ winner: null, events: [{ type: "extra-time" }] });
    expect((await game.finish("resign")).json[2]).toMatchObject({ winner: 2 });
  });

  it("moves a leader who lets the shot clock run out", async () => {
    const game = start(`${TIMED} --time 5m --shot-clock 1`, { piped: true });
    game.type("3,1", "up", "kick", "up");
    expect(await game.waitFor(() => game.json[5])).toMatchObject({
      turn: 2,
      events: [{ type: "shot-clock", seat: 1 }, { from: [0, 1] }],
    });
  });

  it("counts a second for each action between bots", async () => {
    const call = "golden-goal --json --p1 perfect --p2 random --time 1m --seed 1";
    const game = start(call, { piped: true });
    await game.exit();
    const { json } = game;
    const left = json.slice(0, 61).map(({ timeLeft }) => timeLeft);
    expect(left).toEqual(Array.from({ length: 61 }, (_, i) => 60 - i));
    expect(json.at(-1)).toMatchObject({ winner: 1 });
  });
});

it("gives the coach's reasons: for a hint, for every rating, and after a mistake", async () => {
  const { stdout } = await runPiped("golden-goal --p2 human", "hint\nwhy\n3,1");
  expect(stdout).toMatch(
    /Hint: move up, to 2,0\.\nYou keep the ball and shoot at an open goal: \d+%/,
  );
  expect(stdout.match(/^(\d,\d|kick) \(\w+\): [A-Z].*\.$/gm)).toHaveLength(9);
  expect(stdout).toContain("Coach on 3,1 (bad): They tackle you and shoot at an open goal");
});

it.each([
  ["", 1],
  ["--coach", 0],
  ["--seed 1", 0],
])(
  "with flags %j, says %i times that a hint took the game out of the records",
  async (flags, times) => {
    const { stdout } = await runPiped(`golden-goal ${flags}`, "help\nhint\nhint");
    expect(stdout).toContain("Once you use hint, why or coach, the game does not count");
    expect(stdout.split("This game no longer counts").length - 1).toBe(times);
  },
);
