// Each screen is shown twice: with a name that terminals disagree on, and with plain letters of the
// same widths. Everything but the name must then be in the same cells.

import {
  bothShow,
  clickOn,
  KEYS,
  MemoryStore,
  type Options,
  oneNetwork,
  portIn,
  press,
  type Run,
  resultsIn,
  runPiped,
  says,
  start,
} from "@ballpark/cli/testing";
import { closeHelp, HELP } from "@ballpark/pong-ui/testing";
import { describe, expect, it } from "vitest";
import { onTerminal } from "./terminal-run.ts";

const CODER = "👩🏽\u200d💻";
const FAMILY = "👨\u200d👩\u200d👧\u200d👦";
const WALES = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
const SIZE = { width: 60, height: 20 };
const [NARROW, WIDE] = ["ж", "漢"];

/** Each name as its clusters, with their widths. */
const NAMES = {
  emoji: [[CODER, "🇧🇷", "❤\ufe0f", "7\ufe0f\u20e3", WALES], "22222"],
  Hindi: [["न", "म", "स्ते", "कि"], "1122"],
  "Persian and Hangul": [["ع", "ل", "ی\u200c", "ر", "한".normalize("NFD")], "11112"],
  "too many letters to show": [Array(10).fill(["स्ते", "🇧🇷"]).flat(), "22".repeat(10)],
} satisfies Record<string, [string[], string]>;

type Look = (run: Run) => Promise<void>;
type Tour = (name: string, look: Look, options: Options) => Promise<void>;

async function playVersus(name: string, options: Options): Promise<Run> {
  const flags = ["--level", "1", "--countdown", "0", "--name", name, "--name2", name];
  const run = start(["pong", "--versus", "human", ...flags], options);
  await run.waitFor(HELP);
  await closeHelp(run);
  return run;
}

const TOURS: Record<string, Tour> = {
  async settings(name, look, options) {
    const run = start(["--name2", name], options);
    await clickOn(run, "Settings", "Name  ");
    await press(run, "\x1b[3~", / _ /);
    run.paste(name);
    await look(run);
    await press(run, KEYS.down, "For the other person");
    await look(run);
  },
  async "Golden Goal, its dialogues and what it stores"(name, look, options) {
    const store = new MemoryStore();
    const both = ["--name", name, "--name2", name];
    const game = start(["golden-goal", "--p2", "human", ...both], { ...options, store });
    await game.waitFor("to play");
    for (const keys of ["", "6", "8", "q", "r", "v"]) {
      game.send(keys);
      await look(game);
    }
    const viewer = start("replay", { ...options, store });
    await viewer.waitFor("take over");
    for (const keys of ["", "\x1b[F", "h"]) {
      viewer.send(keys);
      await look(viewer);
    }
    for (const list of ["Replays", "Records"]) {
      const menu = start([], { ...options, store });
      await clickOn(menu, list);
      await menu.waitFor("back");
      await look(menu);
    }
  },
  async Pong(name, look, options) {
    const run = await playVersus(name, options);
    await look(run);
    await press(run, "p", "Paused");
    await look(run);
  },
  async online(name, look, options) {
    const shared = { ...options, ...oneNetwork() };
    const flags = ["--code", "open-sesame", "--name", name];
    const host = start(["host", "golden-goal", "--port", "0", ...flags], shared);
    const port = await host.waitFor(() => portIn(host.screen.text));
    const guest = start(["join", `127.0.0.1:${port}`, ...flags], shared);
    await bothShow([host, guest], "to play");
    for (const keys of ["", "p", "p", "q", "d"]) {
      guest.send(keys);
      await look(host);
    }
  },
};

async function screensOf(tour: Tour, name: string) {
  const screens: { cells: string[][]; cursor: unknown; text: string; output: string }[] = [];
  const look: Look = async (run) => {
    await run.pass(600);
    const { screen, output } = run;
    const cells = Array.from({ length: SIZE.height }, (_, y) =>
      Array.from({ length: SIZE.width }, (_, x) => screen.cell({ x, y }).text),
    );
    const cursor = screen.modes.cursorHidden || screen.cursor;
    screens.push({ cells, cursor, text: screen.text, output });
  };
  await tour(name, look, onTerminal({ ...SIZE, seed: "names", patienceMs: 600_000 }));
  return screens;
}

/** The rows of `cells`, without those cells in which `plain` shows the name. */
function around(cells: string[][], plain: string[][]): string[] {
  const isName = (x: number, row: string[] = []) =>
    row[x] === NARROW || row[x] === WIDE || row[x - 1] === WIDE;
  return cells.map((row, y) => row.map((text, x) => (isName(x, plain[y]) ? "*" : text)).join(""));
}

async function expectInPlace(tour: Tour, [clusters, widths]: [string[], string]) {
  const standIn = widths.replaceAll("1", NARROW).replaceAll("2", WIDE);
  const plainScreens = await screensOf(tour, standIn);
  expect(plainScreens.map(({ text }) => text).join()).toContain(standIn.slice(0, 3));
  const screens = await screensOf(tour, clusters.join(""));
  for (const [index, { cells, cursor, output }] of screens.entries()) {
    const plain = plainScreens[index]!;
    expect(around(cells, plain.cells)).toEqual(around(plain.cells, plain.cells));
    expect(cursor).toEqual(plain.cursor);
    // A narrow place shows only the start of a name.
    const shown = clusters.filter((_, i) => plain.text.includes(standIn.slice(0, i + 1)));
    for (const cluster of shown) expect(output).toContain(cluster);
  }
}

describe.each(Object.entries(NAMES))("a name of %s", (_, name) => {
  it.each(Object.entries(TOURS))("is whole, and moves nothing, in %s", (_, tour) =>
    expectInPlace(tour, name),
  );
});

it("names the winner of Pong in place", () =>
  expectInPlace(async (name, look, options) => {
    const run = await playVersus(name, options);
    await press(run, `w${KEYS.up}`, /wins|Game over/);
    await look(run);
  }, NAMES.emoji));

describe("the Name field", () => {
  async function openField() {
    const store = new MemoryStore();
    const run = start([], onTerminal({ store }));
    await clickOn(run, "Settings", "Name  ");
    await press(run, "\x1b[3~", / _ /);
    const stored = async () => {
      await run.pass(100);
      return JSON.parse(store.settings.text).name;
    };
    const type = async (text: string) => {
      for (const codePoint of text) {
        run.send(codePoint);
        await run.pass(50);
      }
      return stored();
    };
    return { run, type, stored };
  }

  it("takes a code point at a time, and erases a cluster at a time", async () => {
    const { run, type } = await openField();
    const { x } = run.screen.cursor;
    const typed = [NAMES.emoji, NAMES["Persian and Hangul"]];
    const clusters = typed.flatMap(([each]) => each);
    const widths = [...typed.map(([, each]) => each).join("")].map(Number);
    expect(await type(clusters.join(""))).toBe(clusters.join(""));
    while (clusters.length > 1) {
      expect(run.screen.cursor.x - x).toBe(widths.reduce((sum, width) => sum + width));
      clusters.pop();
      widths.pop();
      expect(await type("\x7f")).toBe(clusters.join(""));
    }
  });

  it.each([
    ["Aนี่", "Aนี"],
    ["Aक्षि", "Aक्ष"],
    ["Aq\u0323\u0307", "A"],
    ["A葛\u{e0100}", "A"],
  ])("erases the last mark of a syllable, but a whole letter: %s", async (typed, left) => {
    const { type } = await openField();
    expect(await type(`${typed}\x7f`)).toBe(left);
  });

  it("takes no part of a cluster that does not fit, typed or pasted", async () => {
    const { run, type, stored } = await openField();
    const nearlyFull = "a".repeat(62);
    run.paste(nearlyFull + FAMILY);
    expect(await stored()).toBe(nearlyFull);
    expect(await type(`\x7f${FAMILY}`)).toBe(nearlyFull.slice(1));
    expect(await type(`\x7f${CODER}`)).toBe(nearlyFull.slice(2) + CODER);
  });
});

it("sends a peer as many whole clusters as it accepts", async () => {
  const shared = { ...oneNetwork(), piped: true };
  const flags = ["--plain", "--code", "open-sesame", "--name"];
  const host = start(["host", "golden-goal", "--port", "0", ...flags, FAMILY.repeat(7)], shared);
  const port = await host.waitFor(() => portIn(host.stdout + host.stderr));
  const guest = start(["join", `127.0.0.1:${port}`, ...flags, CODER.repeat(12)], shared);
  await says(guest, "You are Player 2");
  await host.finish("6\nresign");
  expect(await resultsIn(host.platform.store)).toMatchObject([
    { name: FAMILY.repeat(5), opponent: CODER.repeat(9) },
  ]);
});

it("stores as many whole clusters as a replay holds, and prints them as cells in ASCII", async () => {
  const store = new MemoryStore();
  const call = ["golden-goal", "--p2", "human", "--name", FAMILY.repeat(30)];
  await runPiped(call, "6\nresign", { store });
  const verify = async (flag: string) =>
    (await runPiped(`replay --verify ${flag}`, "", { store })).stdout;
  expect(await verify("")).toContain(`: ${FAMILY.repeat(23)} v `);
  expect(await verify("--ascii")).toContain(`: ${"??".repeat(23)} v `);
});
