// Targets, the cursor and the short form of steering, in modules that a user could write.
import { KEYS, press, record, start, tap } from "@ballpark/cli/testing";
import { GUARD_MS } from "@ballpark/ui";
import { describe, expect, it } from "vitest";

const { up, down, left, right, enter } = KEYS;
const SQUARES = [..."ABCDEFGHIJ"].flatMap((row) =>
  Array.from({ length: 10 }, (_, column) => `${row}${column + 1}`),
);
const rectOf = (index) => ({ x: 3 * (index % 10), y: Math.floor(index / 10), width: 3, height: 1 });

/** A sea of 10 x 10 in the window's corner. With `holes`, a square that was hit is no target. */
function sea({ holes = false, players = 1, others = [] as string[], marks = false } = {}) {
  return {
    game: {
      id: "sea",
      start: () => [],
      seats: (shots) => (shots.length < 20 ? [1 + (shots.length % players)] : []),
      legal: (shots) => [...SQUARES.filter((name) => !shots.includes(name)), ...others],
      step: (shots, { p1, p2 }) => ({ state: [...shots, p1 ?? p2], events: [] }),
      winner: (shots) => (shots.length < 20 ? null : 1),
    },
    draw({ cells, state, target, picked }) {
      for (const [index, name] of SQUARES.entries()) {
        const rect = rectOf(index);
        cells.text(rect.x + 1, rect.y, marks && name === picked ? "+" : "~");
        if (!holes || !state.includes(name)) target(rect, name);
      }
      cells.text(40, 3, `at ${picked}. shots ${state.join(" ")}.`);
    },
  };
}

async function play(plugin: object, flags = "", shows = "at A1.", device = {}) {
  const run = start(`play game.mjs ${flags}`, { ...device, modules: { "game.mjs": plugin } });
  await run.waitFor(shows);
  await run.pass(GUARD_MS);
  return run;
}

describe("the cursor", () => {
  it("moves by arrows, stops at an edge, and stays where it played", async () => {
    const run = await play(sea());
    expect(run.screen.text).toContain("pick or type, then Enter");
    await press(run, up + left + down + right + right + enter, "at B3. shots B3.");
    await press(run, enter, "B3 cannot be played now.");
    await press(run, down + enter, "shots B3 C3.");
  });

  it("keeps to its row and its column over holes", async () => {
    const run = await play(sea({ holes: true }));
    await press(run, `e4${enter}e5${enter}e6${enter}e3`, "at E3.");
    await press(run, right, "at E7.");
    await press(run, `d5${down}`, "at F5.");
  });

  it("goes along a fanned hand, and takes the next card when its own is played", async () => {
    const hand = {
      game: {
        id: "hand",
        start: () => ["ace", "king", "jack", "ten"],
        seats: (cards) => (cards.length > 0 ? [1] : []),
        legal: (cards) => cards,
        step: (cards, { p1 }) => ({ state: cards.filter((card) => card !== p1), events: [] }),
        winner: (cards) => (cards.length > 0 ? null : 1),
      },
      draw({ cells, state, target, picked }) {
        for (const [at, card] of state.entries())
          target({ x: 3 * at, y: 1, width: 7, height: 5 }, card);
        cells.text(0, 0, `at ${picked} of ${state.length}.`);
      },
    };
    const run = await play(hand, "", "at ace");
    await press(run, right + down + enter, "at jack of 3.");
    await press(run, right + enter, "at jack of 2.");
  });

  it("is each person's own", async () => {
    const run = await play(sea({ players: 2 }), "--p2 human");
    await press(run, `e5${enter}`, "at A1. shots E5.");
    await run.pass(1000);
    await press(run, `j1${enter}`, "at E5. shots E5 J1.");
  });

  it("has no targets while two people with secrets change places", async () => {
    const { game, draw } = sea({ players: 2 });
    const plugin = { game: { ...game, view: (shots) => shots }, draw };
    const run = await play(plugin, "--p2 human", "Pass to");
    await press(run, enter, "at A1.");
    await run.pass(1000);
    await press(run, `e5${enter}`, "Enter pass to");
    expect(run.platform.screen.controls.filter(({ hovers }) => hovers)).toEqual([]);
  });

  it("goes on to the inputs that have no target, and back", async () => {
    const run = await play(sea({ others: ["wait", "sonar"] }));
    expect(run.screen.lines.at(-1)).toMatch(/^ +wait +sonar +h help/);
    await press(run, `\t${right}`, "at sonar.");
    await press(run, up, "at A1.");
    await press(run, `j2${down}${enter}`, "at J2. shots wait.");
  });

  it("follows the mouse, and a click plays only what is legal", async () => {
    const run = await play(sea());
    run.point({ x: 7, y: 3 });
    await run.waitFor("at C3. shots .");
    run.click({ x: 7, y: 3 });
    await run.waitFor("shots C3.");
    await run.pass(GUARD_MS);
    run.click({ x: 7, y: 3 });
    await run.waitFor("C3 cannot be played now.");
  });

  it("is marked by Ballpark, unless the game marks it on the spot", async () => {
    expect((await play(sea(), "--ascii")).screen.lines[1]).toMatch(/^\[~\] ~ /);
    expect((await play(sea({ marks: true }))).screen.lines[1]).toMatch(/^ \+ {2}~ /);
  });

  it("has only what shows of a clipped target, in a game with the whole window", async () => {
    const run = await play({
      ...sea(),
      fullWindow: { min: { width: 60, height: 10 } },
      draw(frame) {
        frame.cells.clip({ x: 0, y: 0, width: 80, height: 4 }, () => sea().draw(frame));
      },
    });
    await press(run, down.repeat(3), "at D1.");
    expect(run.screen.lines.at(-1)).toMatch(/^ +E1 +E2/);
    run.click({ x: 4, y: 4 });
    run.click({ x: 4, y: 0 });
    await run.waitFor("shots A2.");
  });
});

describe("by touch", () => {
  const PHONE = { page: "touch", width: 80, height: 24 };

  it("picks a small target on the first tap or by a drag, and plays it on the next", async () => {
    const run = await play(sea(), "", "at undefined.", PHONE);
    run.click({ x: 1, y: 1 });
    await run.waitFor(/at A1\. shots \.[\s\S]*Tap A1 again/);
    run.platform.screen.listener.onEvents([{ type: "mouse", action: "move", x: 4, y: 2 }]);
    await run.waitFor("at B2. shots .");
    run.click({ x: 4, y: 2 });
    await run.waitFor("at undefined. shots B2.");
  });

  it("names each target, and plays one at once for a screen reader", async () => {
    const run = await play(sea(), "", "at undefined.", PHONE);
    await tap(run, "Play C7");
    await run.waitFor("shots C7.");
    const labels = run.platform.screen.controls.map(({ label }) => label);
    expect(labels.slice(25, 28)).toEqual(["Play C6", "C7", "Play C8"]);
  });
});

describe("typing a name", () => {
  it("picks it in either case, and shows what was typed", async () => {
    const run = await play(sea());
    await press(run, "e10", /at E10\.[\s\S]*Typed e10_/);
    await press(run, `B2${enter}`, "shots B2.");
  });

  it("plays nothing after a slip", async () => {
    const run = await play(sea());
    await press(run, `e11${enter}`, "no such input");
    await press(run, `\x7f${enter}`, "shots E1.");
  });

  it("reaches row H, and help by a second h", async () => {
    const run = await play(sea());
    await press(run, `h7${enter}`, "shots H7.");
    await press(run, "h", "h again: help");
    await press(run, "h", "Press any key");
    await press(run, " h8", "at H8.");
  });

  it("leaves a key its job, unless it is a capital", async () => {
    const run = await play({ ...sea({ others: ["flee", "pass"] }), keys: { flee: "f" } });
    await press(run, `fF2${enter}P${enter}`, "shots flee F2 pass.");
    await press(run, "p", "Paused");
  });
});

describe("in real time", () => {
  const bat = {
    game: {
      id: "bat",
      realTime: true,
      start: () => ({ x: 10, ticks: 0 }),
      seats: ({ ticks }) => (ticks < 900 ? [1] : []),
      legal: () => ["stay", "left", "right", "centre"],
      step: ({ x, ticks }, { p1 }) => ({
        state: { x: { left: x - 2, right: x + 2, centre: 40 }[p1] ?? x, ticks: ticks + 1 },
        events: [],
      }),
      winner: ({ ticks }) => (ticks < 900 ? null : 2),
    },
    draw({ cells, state, target }) {
      cells.text(0, 0, `at ${state.x}.`);
      target({ x: 39, y: 0, width: 3, height: 1 }, "centre");
    },
    countInMs: () => 0,
  };

  it("takes a quick bat to the mouse, where it stands still", async () => {
    const steering = { inputs: ["left", "right"], x: ({ x }) => x };
    const run = await play({ ...bat, steering }, "", "the paddle follows the mouse");
    run.send("x");
    await run.pass(100);
    run.point({ x: 31, y: 5 });
    await run.waitFor("at 30.");
    const frames = record(run, () => run.screen.lines[1]);
    await run.pass(200);
    expect([...new Set([...frames, run.screen.lines[1]])]).toEqual(["at 30."]);
  });

  it("gives each key a button that a finger can hold", async () => {
    const run = await play(bat, "", "Tap", { page: "touch" });
    run.send("x");
    await run.pass(100);
    const held = run.platform.screen.buttons.filter(({ holds }) => holds);
    expect(held.map(({ label }) => label)).toEqual(["centre", "←", "→"]);
  });

  it("plays a target on a click", async () => {
    const run = await play(bat, "", "Press any key");
    run.send("x");
    await run.pass(2 * GUARD_MS);
    run.click({ x: 40, y: 1 });
    await run.waitFor("at 40.");
  });
});
