import { expect, it } from "vitest";
import { KEYS, kittyKey, type Session } from "./mod.ts";
import {
  ballOf,
  closeHelp,
  HELP,
  openPong,
  paddleOf,
  paddleRests,
  paddleTop,
  playPong,
} from "./support/pong.ts";
import { preloading, press, start } from "./support/start.ts";

const TWO = ["--versus", "human", "--name", "Ann", "--name2", "Bob"];
/** So tall and wide that the paddles meet no wall, and no serve interrupts. */
const HALL = { width: 300, height: 120 };

function leftTop(session: Session): number {
  return paddleOf(session, "left")[0] ?? Number.NaN;
}

it.each([
  { how: "the opposite key", kitty: false, go: `w${KEYS.down}`, stopLeft: "s", stopRight: KEYS.up },
  {
    how: "its release, under the kitty protocol",
    kitty: true,
    go: kittyKey("w", "press") + kittyKey(KEYS.down, "press"),
    stopLeft: kittyKey("w", "release"),
    stopRight: kittyKey(KEYS.down, "release"),
  },
])("moves two people's paddles at once, each until $how", async ({ kitty, go, ...keys }) => {
  const session = await playPong(TWO, { ...HALL, kitty });
  const from = paddleTop(session);
  session.send(go);
  await session.waitFor(() => leftTop(session) < from - 8 && paddleTop(session) > from + 8);
  session.send(keys.stopLeft);
  await session.waitFor(() => paddleTop(session) - from > from - leftTop(session) + 8);
  session.send(keys.stopRight);
  expect(await paddleRests(session)).toBeLessThan(HALL.height - 8);
  expect(leftTop(session)).toBeGreaterThan(3);
});

it("gives a person both pairs of keys against a bot, and no level key", async () => {
  const session = await playPong(["--versus", "hard", "--level", "4", "--seed", "8"]);
  expect(session.screen.lines[1]).toMatch(/hard bot: 0 .* Rails/);
  const from = paddleTop(session);
  session.send("lw");
  await session.waitFor(() => paddleTop(session) < from);
  session.send(KEYS.down.repeat(3));
  await session.waitFor(() => paddleTop(session) > from && leftTop(session) !== from);
  expect(session.screen.lines[1]).toContain("Rails");
});

it("ends a match at 11, names the winner and offers another", async () => {
  const args = ["--versus", "hard", "--name", "Ann", "--countdown", "0", "--seed", "1"];
  const session = await openPong(args, preloading("fast-clock", { width: 60, height: 40 }));
  await press(session, "x", "Game over");
  expect(session.screen.text).toMatch(/hard bot wins 11-\d\./);
  await press(session, "y", HELP);
  expect(session.screen.lines[1]).toMatch(/hard bot: 0 +Ann: 0/);
});

it.each([
  { args: [], kitty: false, says: "Tap to glide" },
  { args: [], kitty: true, says: "let go to stop" },
  { args: TWO, kitty: false, says: "the opposite key stops it" },
  { args: TWO, kitty: true, says: "let go to stop" },
])("says $says in help, with kitty $kitty and $args", async ({ args, kitty, says }) => {
  const session = await openPong(args, { kitty });
  await session.waitFor(says);
});

it("shows the next way to steer on c", async () => {
  const session = await playPong();
  await press(session, "c", "the opposite key stops it");
  await closeHelp(session);
  await press(session, "c", "Or point");
});

it("moves the paddle as fast by mouse as by key", async () => {
  /** The ball is the clock: the columns it flies while the paddle goes 30 rows. */
  const columnsTaken = async (controls: string, move: (session: Session) => void) => {
    const session = await playPong(["--controls", controls, "--seed", "1"], HALL);
    const from = paddleTop(session);
    const seenAfter = (rows: number) =>
      session.waitFor(() => {
        const [top, x] = [paddleTop(session), ballOf(session)?.x];
        return top >= from + rows && x !== undefined && { top, x };
      });
    move(session);
    const first = await seenAfter(1);
    const last = await seenAfter(first.top - from + 30);
    await session.close();
    return (30 * (last.x - first.x)) / (last.top - first.top);
  };
  const byKey = await columnsTaken("latch", (session) => session.send("s"));
  const byMouse = await columnsTaken("mouse", (session) => session.point({ x: 9, y: 118 }));
  expect(byKey).toBeGreaterThan(10);
  expect(Math.abs(byMouse - byKey)).toBeLessThan(4);
});

it("names each level in the header, and for a moment on the court", async () => {
  const session = await playPong(["--lives", "99"]);
  expect(session.screen.lines[1]).toContain("Handball");
  for (const name of ["RoboPong", "Singularity", "Rails"]) {
    await press(session, "l", new RegExp(`${name} \\|\\n[^]* ${name} `));
  }
  await session.waitFor(() => session.screen.text.split("Rails").length === 2);
});

it("simulates bot against bot, the same for the same seed", async () => {
  const simulate = async (seed: string) => {
    const bots = ["--p1", "easy", "--p2", "hard", "--level", "3"];
    const session = start(["simulate", "pong", ...bots, "--games", "5", "--json", "--seed", seed]);
    expect(await session.exit()).toBe(0);
    return JSON.parse(session.output.slice(session.output.indexOf("{")));
  };
  const [first, again, other] = await Promise.all(["1", "1", "2"].map(simulate));
  expect(first).toMatchObject({ games: 5, wins: [0, 5], draws: 0, bots: ["easy", "hard"] });
  expect(again).toEqual(first);
  expect(other.length).not.toEqual(first.length);
});
