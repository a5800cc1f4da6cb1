import { answer, KEYS, MemoryStore, press, type Run, record, start } from "@ballpark/cli/testing";
import { GOES_WIDE, lineUpShot, playGoldenGoal, SCORES } from "@ballpark/golden-goal-ui/testing";
import { GUARD_MS } from "@ballpark/ui/testing";
import { describe, expect, it } from "vitest";
import { ballOf } from "../ball.ts";

const { up, down, left, right, enter } = KEYS;
/** There and back, four times, from the centre. */
const STEPS = [
  { name: "up", digit: "8", arrows: up, dx: 0, dy: -1 },
  { name: "down", digit: "2", arrows: down, dx: 0, dy: 1 },
  { name: "left", digit: "4", arrows: left, dx: -1, dy: 0 },
  { name: "right", digit: "6", arrows: right, dx: 1, dy: 0 },
  { name: "up-left", digit: "7", arrows: up + left, dx: -1, dy: -1 },
  { name: "down-right", digit: "3", arrows: right + down, dx: 1, dy: 1 },
  { name: "up-right", digit: "9", arrows: up + right, dx: 1, dy: -1 },
  { name: "down-left", digit: "1", arrows: down + left, dx: -1, dy: 1 },
];
type Step = (typeof STEPS)[number];

describe("G3 all eight directions", () => {
  const ways: Record<string, (run: Run, step: Step) => void> = {
    "arrows and Enter": (run, { arrows }) => run.send(arrows + enter),
    digits: (run, { digit }) => run.send(digit),
    clicks: (run, { digit }) => run.click(run.screen.find(`[${digit}]`)!),
  };

  it.each(Object.keys(ways))("by %s", async (way) => {
    const run = await playGoldenGoal(["--reduced-motion"]);
    for (const [index, step] of STEPS.entries()) {
      const from = ballOf(run)!;
      await run.pass(GUARD_MS);
      ways[way]!(run, step);
      await run.waitFor("Bob to play");
      expect(run.screen.text).toContain(`Ann dribbles ${step.name}.`);
      const to = ballOf(run)!;
      expect([Math.sign(to.x - from.x), Math.sign(to.y - from.y)]).toEqual([step.dx, step.dy]);
      await press(run, index % 2 ? "2" : "8", "Ann to play");
    }
  });
});

it("G5 G7 shows where a kick may land, and its chance of scoring", async () => {
  const run = await playGoldenGoal();
  expect(run.screen.lines.slice(2, -5).join().match(/\bx\b/g)).toHaveLength(6);
  expect(run.screen.text.match(/\d+%/g)).toEqual(["0%", "0%"]);
  await press(run, right + left, "x 17%");
  expect(run.screen.text.match(/x 17%/g)).toHaveLength(5);
  await lineUpShot(run);
  expect(run.screen.text).toMatch(/Kick: 33%/);
  expect(run.screen.text).not.toContain("17%");
});

it("G5 shows the ball in flight before it says how the kick ended", async () => {
  const run = await playGoldenGoal(GOES_WIDE);
  await lineUpShot(run);
  const from = ballOf(run)!.x;
  const frames = record(run, () => ({ x: ballOf(run)?.x, text: run.screen.text }));
  await press(run, "k", "loose");
  const to = ballOf(run)!.x;
  const inFlight = frames.filter(({ x }) => x !== undefined && x > from && x < to);
  expect(inFlight.length).toBeGreaterThan(1);
  expect(inFlight.filter(({ text }) => text.includes("loose"))).toEqual([]);
});

it("says why an action is not legal, and it costs no turn", async () => {
  const run = await playGoldenGoal();
  await press(run, "8", "Bob to play");
  await press(run, "k", "need the ball");
  await press(run, "6", "off the field");
  await press(run, "2", "Bob runs down");
});

it("shows the player's own move before the bot's", async () => {
  const run = start(["golden-goal", "--name", "Ann"]);
  await run.waitFor("Ann to play");
  await press(run, "4", "Ann dribbles left");
  expect(run.screen.text).not.toContain("bot runs");
  await run.waitFor("bot runs");
  await run.waitFor("Ann to play");
});

it("G9 gives a tackler one extra action", async () => {
  const run = await playGoldenGoal();
  await press(run, "6", "Bob to play");
  await press(run, "4", "Extra action for Bob");
  expect(run.screen.text).toContain("Tackle");
  await press(run, "4", "Ann to play");
  expect(run.screen.text).toContain("Bob dribbles left");
});

it.each([
  { width: 60, height: 10 },
  { width: 160, height: 50 },
])(
  "G6 ends on the final position, and a rematch swaps the kick-off, at $width x $height",
  async (size) => {
    const run = await playGoldenGoal(SCORES, size);
    expect(run.screen.text).toMatch(/kick.*leave/s);
    await lineUpShot(run);
    const from = ballOf(run)!;
    await press(run, " ", /Ann wins.*goal/);
    expect(ballOf(run)!.x - from.x).toBeGreaterThan(size.width / 8);
    await press(run, "r", "Bob to play, on the ball");
  },
);

it("G12 names a resignation as the reason", async () => {
  const run = await playGoldenGoal();
  await press(run, "q", "resign");
  await press(run, "r", /Bob wins.*Ann resigned/);
});

it("fits its help into 60 x 10", async () => {
  const run = await playGoldenGoal([], { width: 60, height: 10 });
  await press(run, "h", "Press any key");
  expect(run.screen.text).toMatch(/tackle.*Enter.*kick/s);
  expect(run.screen.text).not.toMatch(/…|\.\.\./);
});

it("shows a winning goal before the final screen's keys can act", async () => {
  const run = await playGoldenGoal(SCORES);
  await lineUpShot(run);
  await press(run, "kqr", "Ann wins with the golden goal");
  expect(run.status).toBeUndefined();
});

it("takes back a resignation without the action before it", async () => {
  const run = await playGoldenGoal(["--coach"]);
  await lineUpShot(run);
  await answer(run, "qr", "Ann resigned");
  await press(run, "u", "Ann to play");
  expect(run.screen.text).toContain("Bob runs up.");
});

it("does not promise to keep a game that cannot be saved", async () => {
  const store = Object.assign(new MemoryStore(), { fault: "a file is in the way" });
  const run = await playGoldenGoal([], { store });
  await press(run, "q", "It could not be saved");
});
