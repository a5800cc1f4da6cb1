import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { type JsonLine, Piped } from "./support/piped.ts";
import { IS_WINDOWS, press, start, startScript } from "./support/start.ts";

const TWO = "golden-goal --p2 human --name Ann --name2 Bob";
/** With seed 1, Ann scores. */
const GOAL = "3,1\nup\nkick\n";
const LEGAL = "1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2 kick";

const types = ({ events }: JsonLine): string => events.map(({ type }) => type).join(" ");

it("prints JSON at the start and after each action, and ends with its input open", async () => {
  const game = new Piped(`${TWO} --seed 1 --json`);
  game.child.stdin.write(`help\n${GOAL}`);
  const { status, json, stderr } = await game.exit();
  expect(status).toBe(0);
  expect(stderr).toContain("one action a line");
  expect(json.map(types)).toEqual(["kick-off", "dribble", "run", "goal end"]);
  expect(json[0]).toMatchObject({
    p1: [2, 1],
    p2: [4, 1],
    ball: [2, 1],
    turn: 1,
    score: [0, 0],
    skill: [0, 0],
    winner: null,
    legal: LEGAL.split(" "),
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
