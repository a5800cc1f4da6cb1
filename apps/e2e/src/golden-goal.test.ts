import { describe, expect, it } from "vitest";
import { KEYS, type Session } from "./mod.ts";
import { GOES_WIDE, lineUpShot, playGoldenGoal, SCORES } from "./support/golden-goal.ts";
import { ballOf, record } from "./support/pong.ts";
import { press, start } from "./support/start.ts";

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
  const ways: Record<string, (session: Session, step: Step) => void> = {
    "arrows and Enter": (session, { arrows }) => session.send(arrows + enter),
    digits: (session, { digit }) => session.send(digit),
    clicks: (session, { digit }) => session.click(session.screen.find(`[${digit}]`)!),
  };

  it.each(Object.keys(ways))("by %s", async (way) => {
    const session = await playGoldenGoal(["--reduced-motion"]);
    for (const [index, step] of STEPS.entries()) {
      const from = ballOf(session)!;
      ways[way]!(session, step);
      await session.waitFor("Bob to play");
      expect(session.screen.text).toContain(`Ann dribbles ${step.name}.`);
      const to = ballOf(session)!;
      expect([Math.sign(to.x - from.x), Math.sign(to.y - from.y)]).toEqual([step.dx, step.dy]);
      await press(session, index % 2 ? "2" : "8", "Ann to play");
    }
  });
});

it("G5 G7 shows where a kick may land, and its chance of scoring", async () => {
  const session = await playGoldenGoal();
  expect(session.screen.text.match(/17%/g)).toHaveLength(6);
  expect(session.screen.text).toMatch(/Kick: 0%/);
  await lineUpShot(session);
  expect(session.screen.text).toMatch(/Kick: 33%/);
  expect(session.screen.text).not.toContain("17%");
});

it("G5 shows the ball in flight before it says how the kick ended", async () => {
  const session = await playGoldenGoal(GOES_WIDE);
  await lineUpShot(session);
  const from = ballOf(session)!.x;
  const frames = record(session, () => ({ x: ballOf(session)?.x, text: session.screen.text }));
  await press(session, "k", "loose");
  const to = ballOf(session)!.x;
  const inFlight = frames.filter(({ x }) => x !== undefined && x > from && x < to);
  expect(inFlight.length).toBeGreaterThan(1);
  expect(inFlight.filter(({ text }) => text.includes("loose"))).toEqual([]);
});

it("says why an action is not legal, and it costs no turn", async () => {
  const session = await playGoldenGoal();
  await press(session, "8", "Bob to play");
  await press(session, "k", "need the ball");
  await press(session, "6", "off the field");
  await press(session, "2", "Bob runs down");
});

it("shows the player's own move before the bot's", async () => {
  const session = start(["golden-goal", "--name", "Ann"]);
  await session.waitFor("Ann to play");
  await press(session, "4", "Ann dribbles left");
  expect(session.screen.text).not.toContain("bot runs");
  await session.waitFor("bot runs");
  await session.waitFor("Ann to play");
});

it("G9 gives a tackler one extra action", async () => {
  const session = await playGoldenGoal();
  await press(session, "6", "Bob to play");
  await press(session, "4", "Extra action for Bob");
  expect(session.screen.text).toContain("Tackle");
  await press(session, "4", "Ann to play");
  expect(session.screen.text).toContain("Bob dribbles left");
});

it.each([
  { width: 60, height: 10 },
  { width: 160, height: 50 },
])(
  "G6 ends on the final position, and a rematch swaps the kick-off, at $width x $height",
  async (size) => {
    const session = await playGoldenGoal(SCORES, size);
    expect(session.screen.text).toMatch(/kick.*leave/s);
    await lineUpShot(session);
    const from = ballOf(session)!;
    await press(session, " ", /Ann wins.*goal/);
    expect(ballOf(session)!.x - from.x).toBeGreaterThan(size.width / 8);
    await press(session, "r", "Bob kicks off");
    expect(session.screen.text).toContain("Bob to play");
  },
);

it("G12 names a resignation as the reason", async () => {
  const session = await playGoldenGoal();
  await press(session, "q", "resign");
  await press(session, "r", /Bob wins.*Ann resigned/);
});

it("fits its help into 60 x 10", async () => {
  const session = await playGoldenGoal([], { width: 60, height: 10 });
  await press(session, "h", "Press any key");
  expect(session.screen.text).toMatch(/tackle.*Enter.*kick/s);
  expect(session.screen.text).not.toMatch(/…|\.\.\./);
});

it("shows a winning goal before the final screen's keys can act", async () => {
  const session = await playGoldenGoal(SCORES);
  await lineUpShot(session);
  await press(session, "kqr", "Ann wins with the golden goal");
  expect(session.status).toBeUndefined();
});

it("takes back a resignation without the action before it", async () => {
  const session = await playGoldenGoal(["--coach"]);
  await lineUpShot(session);
  await press(session, "qr", "Ann resigned");
  await press(session, "u", "Ann to play");
  expect(session.screen.text).toContain("Bob runs up.");
});

it("does not promise to keep a game that cannot be saved", async () => {
  const session = await playGoldenGoal([], { env: { BALLPARK_HOME: process.execPath } });
  await press(session, "q", "It could not be saved");
});
