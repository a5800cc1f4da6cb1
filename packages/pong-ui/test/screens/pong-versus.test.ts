import { KEYS, kittyKey, press, type Run } from "@ballpark/cli/testing";
import {
  ballOf,
  closeHelp,
  HELP,
  openPong,
  paddleOf,
  paddleRests,
  paddleTop,
  playPong,
} from "@ballpark/pong-ui/testing";
import { expect, it } from "vitest";

const TWO = ["--versus", "human", "--name", "Ann", "--name2", "Bob"];
/** So tall and wide that the paddles meet no wall, and no serve interrupts. */
const HALL = { width: 300, height: 120 };

function leftTop(run: Run): number {
  return paddleOf(run, "left")[0] ?? Number.NaN;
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
  const run = await playPong(TWO, { ...HALL, kitty });
  const from = paddleTop(run);
  run.send(go);
  await run.waitFor(() => leftTop(run) < from - 8 && paddleTop(run) > from + 8);
  run.send(keys.stopLeft);
  await run.waitFor(() => paddleTop(run) - from > from - leftTop(run) + 8);
  run.send(keys.stopRight);
  expect(await paddleRests(run)).toBeLessThan(HALL.height - 8);
  expect(leftTop(run)).toBeGreaterThan(3);
});

it("gives a person both pairs of keys against a bot, and no level key", async () => {
  const run = await playPong(["--versus", "hard", "--level", "4", "--seed", "8"]);
  expect(run.screen.lines[1]).toMatch(/hard bot: 0 .* Rails/);
  const from = paddleTop(run);
  run.send("lw");
  await run.waitFor(() => paddleTop(run) < from);
  run.send(KEYS.down.repeat(3));
  await run.waitFor(() => paddleTop(run) > from && leftTop(run) !== from);
  expect(run.screen.lines[1]).toContain("Rails");
});

it("ends a match at 11, names the winner and offers another", async () => {
  const args = ["--versus", "hard", "--name", "Ann", "--countdown", "0", "--seed", "1"];
  const run = await openPong(args, { width: 60, height: 40 });
  await press(run, "x", "Game over");
  expect(run.screen.text).toMatch(/hard bot wins 11-\d\./);
  await press(run, "y", HELP);
  expect(run.screen.lines[1]).toMatch(/hard bot: 0 +Ann: 0/);
});

it.each([
  { args: [], kitty: false, says: "Tap to glide" },
  { args: [], kitty: true, says: "let go to stop" },
  { args: TWO, kitty: false, says: "the opposite key stops it" },
  { args: TWO, kitty: true, says: "let go to stop" },
])("says $says in help, with kitty $kitty and $args", async ({ args, kitty, says }) => {
  const run = await openPong(args, { kitty });
  await run.waitFor(says);
});

it("shows the next way to steer on c", async () => {
  const run = await playPong();
  await press(run, "c", "the opposite key stops it");
  await closeHelp(run);
  await press(run, "c", "Or point");
});

it("moves the paddle as fast by mouse as by key", async () => {
  /** The ball is the clock: the columns it flies while the paddle goes 30 rows. */
  const columnsTaken = async (controls: string, move: (run: Run) => void) => {
    const run = await playPong(["--controls", controls, "--seed", "1"], HALL);
    const from = paddleTop(run);
    const seenAfter = (rows: number) =>
      run.waitFor(() => {
        const [top, x] = [paddleTop(run), ballOf(run)?.x];
        return top >= from + rows && x !== undefined && { top, x };
      });
    move(run);
    const first = await seenAfter(1);
    const last = await seenAfter(first.top - from + 30);
    run.close();
    return (30 * (last.x - first.x)) / (last.top - first.top);
  };
  const byKey = await columnsTaken("latch", (run) => run.send("s"));
  const byMouse = await columnsTaken("mouse", (run) => run.point({ x: 9, y: 118 }));
  expect(byKey).toBeGreaterThan(10);
  expect(Math.abs(byMouse - byKey)).toBeLessThan(4);
});

it("names each level in the header, and for a moment on the court", async () => {
  const run = await playPong(["--lives", "99"]);
  expect(run.screen.lines[1]).toContain("Handball");
  for (const name of ["RoboPong", "Singularity", "Rails"]) {
    await press(run, "l", new RegExp(`${name} \\|\\n[^]* ${name} `));
  }
  await run.waitFor(() => run.screen.text.split("Rails").length === 2);
});
