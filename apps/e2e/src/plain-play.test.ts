import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { type JsonLine, Piped } from "./support/piped.ts";
import { IS_WINDOWS, press, start, startScript } from "./support/start.ts";

const TWO = "golden-goal --p2 human --name Ann --name2 Bob";
/** With seed 1, Ann scores. */
const GOAL = "3,1\nup\nkick\n";
const LEGAL = "1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2 kick";

const types = ({ events }: JsonLine): string => events.map(({ type }) => type).join(" ");

it("tells a whole game in sentences, and reviews it", async () => {
  const { status, stdout, stderr } = await new Piped(`${TWO} --seed 1`).finish(GOAL);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toMatch(/^[ -~\n]+$/);
  expect(stdout).toContain(`Legal: ${LEGAL}\nAnn dribbles right to 3,1.\n`);
  expect(stdout).toMatch(/Bob runs up to 4,0.*33% to score.*Ann wins.*Final score 1-0/s);
  expect(stdout).toMatch(/kick-off \+0.13, choices \+0.19, luck \+0.68, .* = \+1.00/);
  expect(stdout).toContain("Bob: up cost 0.42; best was left");
});

it("prints JSON at the start and after each action, and ends with its input open", async () => {
  const game = new Piped(`${TWO} --seed 1 --json`);
  game.child.stdin.write(`help\n${GOAL}`);
  const { status, json, stderr } = await game.exit();
  expect(status).toBe(0);
  expect(stderr).toContain("one action a line");
  expect(json.map(types)).toEqual(["kick-off", "dribble", "run", "goal end"]);
  expect(json[0]).toMatchObject({
    ...{ p1: [2, 1], p2: [4, 1], ball: [2, 1], turn: 1, score: [0, 0], skill: [0, 0] },
    ...{ winner: null, legal: LEGAL.split(" ") },
  });
  expect(json[3]).toMatchObject({ winner: 1, score: [1, 0], legal: [], review: { goals: 1 } });
});

it.each(["utf8", "utf16le"] as const)("takes what people type, saved as %s", async (encoding) => {
  const typed = "\ufeff{1,1}\r\n\r\n  UP \r\n(2, 1)\r\nSouth\r\n \t\r\n3 1\r\nDown-Left\r\nKick";
  const { json, errors } = await new Piped(`${TWO} --json`).finish(Buffer.from(typed, encoding));
  const actions = json.slice(1).map(({ events }) => events[0]!.action);
  expect(actions).toEqual(["1,1", "4,0", "2,1", "4,1", "3,1", "3,2", "kick"]);
  expect(errors).toEqual([]);
});

it("names the cause of each refusal, lists the legal actions and costs no turn", async () => {
  const refusals = Object.entries({
    dance: '"dance" is not a zone',
    "9,9": "off the field",
    "2,1": "stand still",
    "0,0": "too far",
    undo: "coached",
    "\x1b[2J": "is not a zone",
    [`${" ".repeat(4096)}kick`]: "4096 bytes",
  });
  const input = [...refusals.map(([line]) => line), "up", "kick"].join("\n");
  const { status, json, errors, stderr } = await new Piped(`${TWO} --json`).finish(input);
  expect(status).toBe(0);
  expect(errors).toEqual([
    ...refusals.map(([, cause]) => expect.stringMatching(`${cause}.* Legal: ${LEGAL}$`)),
    expect.stringMatching(/need the ball.* Legal: 3,0 3,1 3,2 4,0 4,2$/),
  ]);
  expect(stderr).not.toContain("\x1b");
  expect(json.map(types)).toEqual(["kick-off", "dribble"]);
});

it("does not keep a very long line in memory", async () => {
  const env = { NODE_OPTIONS: `--import ${new URL("preload/peak-memory.js", import.meta.url)}` };
  const game = new Piped(`${TWO} --json`, { env });
  const megabyte = Buffer.alloc(1e6, "x");
  for (let i = 0; i < 250; i++) {
    if (!game.child.stdin.write(megabyte)) await once(game.child.stdin, "drain");
  }
  const { json, errors } = await game.finish("\nup\n");
  expect(json.map(types)).toEqual(["kick-off", "dribble"]);
  expect(errors).toEqual([expect.stringContaining("too long"), expect.stringMatching(/^\d+$/)]);
  expect(Number(errors[1])).toBeLessThan(200);
});

it("lands a kick in the same place after undo, and the bot answers alike", async () => {
  const input = `undo\n${"kick\nundo\n".repeat(4)}`;
  const { json, errors } = await new Piped("golden-goal --coach --json --seed a").finish(input);
  const [opening, ...rest] = json.map(({ events, ...position }) => JSON.stringify(position));
  const round = rest.slice(0, rest.indexOf(opening!) + 1);
  expect(json[1]!.events[0]).toMatchObject({ action: "kick" });
  // The kick, the bot's answer, and the way back.
  expect(round.length).toBeGreaterThanOrEqual(3);
  expect(rest).toEqual([...round, ...round, ...round, ...round]);
  expect(errors).toEqual([expect.stringContaining("nothing to take back")]);
});

it("gives a hint, and rates the actions from then on", async () => {
  const { stdout } = await new Piped(TWO).finish("hint\n3,1\n");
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
  const { status, json } = await new Piped(`${TWO} --json ${flags}`).finish(input);
  expect(status).toBe(0);
  expect(json.at(-1)!.events.at(-1)).toMatchObject(last);
});

describe("G10 G11 a timed match with skill", () => {
  const TIMED = `${TWO} --json --seed 1 --skill`;

  it("goes on after a goal, and the leader wins at full time", async () => {
    const game = new Piped(`${TIMED} --time 2s`);
    game.child.stdin.write(GOAL);
    const { json } = await game.exit();
    expect(json.slice(3).map(types)).toEqual(["goal kick-off", "end"]);
    expect(json[0]).toMatchObject({ timeLeft: 2 });
    expect(json[3]).toMatchObject({ score: [1, 0], skill: [1, 0], p2: [2, 1], turn: 2 });
    expect(json[4]).toMatchObject({ winner: 1, timeLeft: 0, events: [{ ending: "full-time" }] });
  });

  it("goes to extra time when level", async () => {
    const game = new Piped(`${TIMED} --time 1s`);
    await game.waitFor(() => game.json.length > 1);
    expect(game.json[1]).toMatchObject({ winner: null, events: [{ type: "extra-time" }] });
    expect((await game.finish("resign")).json[2]).toMatchObject({ winner: 2 });
  });

  it("moves a leader who lets the shot clock run out", async () => {
    const game = new Piped(`${TIMED} --time 5m --shot-clock 1`);
    game.child.stdin.write(`${GOAL}up\n`);
    expect(await game.waitFor(() => game.json[5])).toMatchObject({
      turn: 2,
      events: [{ type: "shot-clock", seat: 1 }, { from: [0, 1] }],
    });
  });

  it("counts a second for each action between bots", async () => {
    const call = "golden-goal --json --p1 perfect --p2 random --time 1m --seed 1";
    const { json } = await new Piped(call).exit();
    const left = json.slice(0, 61).map(({ timeLeft }) => timeLeft);
    expect(left).toEqual(Array.from({ length: 61 }, (_, i) => 60 - i));
    expect(json.at(-1)).toMatchObject({ winner: 1 });
  });
});

describe.skipIf(IS_WINDOWS)("in a terminal", () => {
  it("stops quietly under head -1", async () => {
    const bots = "golden-goal --p1 random --p2 random --time 24h --max-actions 100000";
    const session = startScript(`{ ballpark ${bots}; echo "status $?" >&2; } | head -1`, {
      width: 200,
    });
    await session.exit();
    expect(session.screen.history).toMatch(/^Golden Goal.*\nstatus 0$/);
  });

  it("is chosen by itself when TERM is dumb", async () => {
    const session = start(TWO.split(" "), { env: { TERM: "dumb" } });
    await session.waitFor("Legal:");
    await press(session, "up\r", "Ann dribbles up to 2,0");
    session.send("\x04");
    expect(await session.exit()).toBe(0);
    expect(session.output).not.toContain("\x1b");
  });
});
