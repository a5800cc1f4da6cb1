import {
  clickOn,
  KEYS,
  MemoryStore,
  meet,
  press,
  type Run,
  runPiped,
  start,
  tap,
} from "@ballpark/cli/testing";
import { meetForPong } from "@ballpark/pong-ui/testing";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, it } from "vitest";
import { Emulator } from "../../src/testing/emulator.ts";
import { onTerminal } from "../terminal/terminal-run.ts";

const count = (realTime: boolean) => ({
  title: "A title that is rather long for a game",
  game: {
    id: realTime ? "ticks" : "turns",
    realTime,
    start: () => 0,
    seats: (total: number) => (total < 9 ? [1, 2] : []),
    legal: () => ["0", "1", "2", "an input with a very long name, 漢字 and all"],
    step: (total: number, { p1 }: { p1: string }) => ({
      state: total + (Number(p1) || 0),
      events: [],
    }),
    winner: (total: number) => (total < 9 ? null : 1),
  },
  keys: { 1: "1", 2: "up" },
  draw: ({ cells }: { cells: { text(x: number, y: number, text: string): void } }) =>
    realTime ? cells.text(70, 15, "far") : cells.text(2, 2, "near"),
});
const modules = { "./turns.mjs": count(false), "./ticks.mjs": count(true) };

async function playedStore(): Promise<MemoryStore> {
  const store = new MemoryStore();
  await runPiped("golden-goal", "right\nresign\n", { store });
  await runPiped("golden-goal --p2 human", "3,1\n4,0\n3,0\nresign\n", { store });
  await runPiped("pong --plain", "up\n".repeat(40), { store });
  await runPiped("pong --plain", "up\n", { store });
  await runPiped("games add ./turns.mjs", "", { store, modules });
  return store;
}

type Window = { width: number; height: number; isTouched?: boolean };
const USUAL: Window = { width: 80, height: 24 };

function moveTo(run: Run, { width, height, isTouched = false }: Window): Run {
  run.platform.screen.isTouched = isTouched;
  run.resize(width, height);
  return run;
}

/** Starts a call, clicks on some rows, and in the window that it is given presses some keys. */
const screen =
  (call: string, rows: string[] = [], keys = "") =>
  async (window: Window): Promise<Run> => {
    const run = start(call ? call : [], { store: await playedStore(), modules });
    if (rows.length === 0) moveTo(run, window);
    await run.waitFor(() => run.screen.text.trim());
    for (const row of rows) await (row.startsWith("More: ") ? tap : clickOn)(run, row);
    if (rows.length > 0) moveTo(run, window);
    for (const key of keys) {
      await run.pass(800);
      run.send(key);
    }
    return run;
  };

const SCREENS: Record<string, (window: Window) => Promise<Run>> = {
  menu: screen(""),
  "set-up": screen("", ["More: Golden Goal"]),
  "a plug-in's set-up": screen("", ["More: A title"]),
  hosting: screen("", ["Host a game", "Pong"]),
  joining: screen("", ["Join a game"]),
  replays: screen("", ["Replays"]),
  records: screen("", ["Records"]),
  progress: screen("", ["More: Golden Goal", "Progress"]),
  "the Resume chooser": screen("", ["More: Resume"]),
  tutorial: screen("learn"),
  "a goal in the tutorial": screen("learn", [], "n6k"),
  "the puzzles' menu": screen("", ["More: Golden Goal", "Puzzles"]),
  "puzzles by theme": screen("", ["More: Golden Goal", "Puzzles", "By theme"]),
  "a puzzle": screen("puzzle"),
  "a wrong answer": screen("puzzle", [], "9"),
  "a puzzle's help": screen("puzzle --daily", [], "h"),
  "a mistake to retry": screen("puzzle --mistakes"),
  settings: screen("", ["Settings", "Second name"]),
  keys: screen("", ["Settings", "Keys", "Kick"]),
  "Golden Goal": screen("golden-goal --coach --time 2m"),
  "its help": screen("golden-goal", [], "h"),
  "its review": screen("golden-goal --p2 human", [], "68qrv"),
  "a mistake on the pitch": screen("", ["Replays", "Golden Goal"], "v1"),
  "the review's sum": screen("", ["Replays", "Golden Goal"], "vs"),
  "the hint's warning": screen("golden-goal", [], "?"),
  "Pong's help": screen("pong"),
  Pong: screen("pong --level 4 --controls mouse", [], "x"),
  "Pong's game over": screen("pong --lives 1 --seed 2", [], "xxxx"),
  "Pong's replay": screen("replay"),
  "the arcade's help": screen("pong --daily"),
  "the arcade": screen("pong --arcade --controls mouse", [], "xxxxx"),
  "its closing card": async (window) => {
    const run = await screen("pong --daily", [], "x")(USUAL);
    await run.waitFor("Game over");
    return moveTo(run, window);
  },
  "its replay": async (window) => {
    const store = new MemoryStore();
    await runPiped("pong --arcade --plain", "up\n".repeat(400), { store });
    const run = moveTo(start("replay", { store }), window);
    await run.waitFor("00:01/");
    return run;
  },
  "a plug-in in turns": screen("play ./turns.mjs --p2 human"),
  "a plug-in in real time": screen("play ./ticks.mjs", [], "x"),
  "a plug-in's keys": screen("play ./ticks.mjs", [], "xpk"),
  invitation: screen("host ./turns.mjs"),
  "Golden Goal online": async (window) => moveTo((await meet("golden-goal")).bob, window),
  "Pong online": async (window) => moveTo((await meetForPong("")).ann, window),
  "a name online": async (window) => {
    const run = moveTo((await meet("golden-goal")).ann, window);
    await press(run, "p", "Paused");
    await press(run, "n", "Your name");
    return run;
  },
  "the ways out": screen("golden-goal --p2 human", [], "6q"),
  "a replay's help": screen("replay", [], "h"),
  "a plug-in's help": screen("play ./turns.mjs", [], "h"),
  "a plug-in's end": screen("play ./turns.mjs", [], "qr"),
};
const PRESSES = [
  ..."hpqnvrctk?15 ,.",
  KEYS.up,
  KEYS.down,
  KEYS.left,
  KEYS.right,
  KEYS.enter,
  "\x1b[6~",
];
/** WINDOW_ROUNDS=200 is a much longer search. */
const ROUNDS = Number(process.env.WINDOW_ROUNDS ?? 1);

it.each(Object.entries(SCREENS))(
  "%s survives any size, with any keys",
  { timeout: 60_000 * ROUNDS },
  async (name, open) => {
    for (let round = 0; round < ROUNDS; round++) {
      const random = new Random(name, round);
      const run = await open(USUAL);
      const side = (edge: number, most: number) =>
        random.pick([1, random.int(1, 5), edge + random.int(-2, 1), edge, random.int(1, most)]);
      for (let step = 0; step < 24 && run.status === undefined; step++) {
        // The first sizes meet the screen itself, before a key can have led away from it.
        const [width, height] = random.pick([
          [60, 10],
          [40, 20],
        ]);
        run.resize(side(width, 140), side(height, 50));
        await run.pass(10);
        if (step >= 8) run.send(random.pick(PRESSES));
        if (step >= 8 && random.float() < 0.2)
          run.click({ x: random.int(0, 60), y: random.int(0, 12) });
        await run.pass(10);
        expect(run.screen.text).not.toMatch(/Cannot read|Invalid|undefined|NaN/);
      }
      expect([run.status ?? 0, run.stderr], `round ${round}`).toEqual([0, ""]);
      run.close();
    }
  },
);

const SMALL_WINDOWS: Window[] = [
  { width: 60, height: 10 },
  { width: 40, height: 20 },
  { width: 40, height: 30 },
  { width: 40, height: 32, isTouched: true },
  { width: 80, height: 19, isTouched: true },
];

describe.each(SMALL_WINDOWS)("in a window of %j", (window) => {
  it.each(Object.entries(SCREENS))("%s fits", async (name, open) => {
    const run = await open(window);
    await run.pass(800);
    const { text } = run.screen;
    const { controls, targetSize } = run.platform.screen;
    // The arcade needs more rows than the lowest window has, and one plug-in draws far out.
    if (window.height > 10 && !/plug-in( in real time|'s keys)/.test(name))
      expect(text).not.toMatch(/needs (a window|\d)/);
    // A replay's keys, and the menu, may lie over a court's last row.
    const corners = [...(/replay|^menu/.test(name) ? "╭╮" : "╭╮╰╯")].map(
      (corner) => text.split(corner).length,
    );
    expect(new Set(corners).size, `A box is cut off:\n${text}`).toBe(1);
    const misfits = controls.filter(
      ({ x, y, width, height }) =>
        Math.min(x, y, window.width - x - width, window.height - y - height) < 0 ||
        width < targetSize.width ||
        height < targetSize.height,
    );
    expect(misfits, text).toEqual([]);
  });
});

it("survives 3 by 24 and then 3 by 23, and is whole again afterwards", async () => {
  const run = start("--reduced-motion");
  await run.waitFor("Quit");
  const before = run.screen.text;
  for (const [width, height] of [
    [3, 24],
    [3, 23],
    [1, 1],
    [80, 24],
  ] as const) {
    run.resize(width, height);
    await run.pass(10);
  }
  expect(run.screen.text).toBe(before);
});

it("keeps to glyphs of a sure width where the terminal draws ambiguous ones wide, but keeps names", async () => {
  const run = start(
    "pong --versus human --name 山田 --name2 José",
    onTerminal({ answerDelayMs: Infinity }),
  );
  await run.waitFor("╭");
  run.send("\x1b[1;11R");
  await run.waitFor("+---");
  expect(run.screen.text).toMatch(/Jose: 0.*山田: 0/);
  expect(run.screen.text.replace(/[山田]/g, "")).toMatch(/^[ -~\n]*#[ -~\n]*$/);
});

it("exports a cast that clears a larger window first, and ends below its picture", async () => {
  const store = await playedStore();
  await runPiped("replay --export out.cast", "", { store });
  const player = new Emulator({ width: 100, height: 30, kitty: false, answer() {} });
  player.write("old text ".repeat(300));
  for (const line of store.readReplay("out.cast").trim().split("\n").slice(1))
    player.write(JSON.parse(line)[2]);
  expect([player.text.includes("old"), player.cursor]).toEqual([false, { x: 0, y: 24 }]);
});
