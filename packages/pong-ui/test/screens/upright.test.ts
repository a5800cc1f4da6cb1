import {
  FAST_REPEAT,
  hold,
  KEYS,
  type Options,
  press,
  type Run,
  start,
} from "@ballpark/cli/testing";
import { parseReplay } from "@ballpark/core";
import { ballOf, frameOf, meetForPong, paddleOf } from "@ballpark/pong-ui/testing";
import { GUARD_MS } from "@ballpark/ui";
import { expect, it } from "vitest";

const PANE = { width: 40, height: 30 };
const PHONE: Options = { page: "touch", width: 40, height: 40 };
const HELP = /Press any key|Tap to go on/;

async function play(flags: string, options: Options): Promise<Run> {
  const run = start(`pong --ascii ${flags}`, options);
  await run.waitFor(HELP);
  await press(run, "x", () => !HELP.test(run.screen.text));
  return run;
}

/** Which wall each upright paddle touches, from the top. */
function paddles({ screen }: Run): string {
  const side = (line: string) =>
    /^\|#/.test(line) ? "left" : /#\|$/.test(line) ? "right" : "none";
  return screen.lines
    .filter((line) => line.includes("########"))
    .map(side)
    .join(" ");
}

async function resign(run: Run): Promise<void> {
  await press(run, "q", "resign");
  await run.pass(GUARD_MS);
  await press(run, "r", "Game over");
}

function replayOf({ platform }: Run) {
  return parseReplay(platform.store.replays.at(-1) ?? "");
}

it("steers upright paddles with left and right, one at each end, and names who resigns", async () => {
  const run = start("pong --ascii --versus human --name Ann", PANE);
  await run.waitFor(/a\/d top paddle[\s\S]*Left\/Right bottom paddle/);
  await press(run, "x", () => paddles(run) === "none none");
  await press(run, `${KEYS.left}d`, () => paddles(run) === "right left");
  await press(run, "q", /1 Ann resigns[\s\S]*2 Player 2 resigns/);
});

it("P1 leaves the court lying in a tall terminal of 60 columns", async () => {
  const run = await play("", { width: 60, height: 50 });
  expect(frameOf(run)).toEqual({ x: 0, y: 0, width: 60, height: 50 });
  expect(paddleOf(run)).toHaveLength(7);
});

it.each<Options>([
  PANE,
  PHONE,
  { page: "keyboard", width: 118, height: 38 },
  { page: "keyboard", width: 118, height: 36 },
])("plays on the usual court at $width × $height", async (options) => {
  const run = await play("", options);
  await run.waitFor("00:01");
  expect(run.screen.lines[1]).toHaveLength(options.width!);
  await resign(run);
  expect(replayOf(run).config).toMatchObject({ width: 80, height: 24 });
});

it("gives each finger the paddle at its end, and leaves room for a thumb", async () => {
  const run = await play("--versus human", PHONE);
  expect(run.screen.lines[38]).toContain("drag here");
  run.point({ x: 39, y: 38 });
  run.point({ x: 0, y: 1 });
  await run.waitFor(() => paddles(run) === "left right");
});

it("leaves that room at both ends of a court that lies", async () => {
  const run = await play("--versus human", { ...PHONE, width: 80, height: 21 });
  expect(frameOf(run)).toEqual({ x: 5, y: 0, width: 70, height: 21 });
  run.point({ x: 0, y: 0 });
  run.point({ x: 79, y: 20 });
  await run.waitFor(() => run.screen.lines[3]?.[8] === "#" && run.screen.lines[19]?.[71] === "#");
});

it("puts a guest's paddle at the bottom, on a court that the host's window can hold", async () => {
  const { ann, bob } = await meetForPong("", { ann: { width: 200, height: 60 }, bob: PANE });
  await bob.waitFor("00:01");
  expect(frameOf(ann)).toMatchObject({ width: 80, height: 24 });
  await hold(bob, KEYS.left, FAST_REPEAT, () => paddles(bob) === "none left");
  // On the host's screen that is the court's first row.
  await ann.waitFor(() => ann.screen.lines[21]?.includes("|  #"));
});

it("takes the pick-up that is tapped, and times a run as its replay does", async () => {
  const run = await play("--arcade --seed 1", { ...PHONE, patienceMs: 600_000 });
  const stop = run.watch(() => run.point(ballOf(run) ?? { x: 20, y: 38 }));
  await run.waitFor("Move right:");
  stop();
  const y = run.screen.lines.findIndex((line) => /[A-Z]{4,} {5,}[A-Z]{4,} {2}/.test(line));
  const { index: x, 0: name } = [...run.screen.lines[y]!.matchAll(/[A-Z]+/g)][1]!;
  run.point({ x, y });
  await run.waitFor(`${name}: `);
  await resign(run);
  const seconds = Math.floor(replayOf(run).moves.length / 60);
  expect(run.screen.text).toContain(` in 00:${seconds}`);
});
