import { CellBuffer } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import { type PongEvent, type PongState, pong } from "@ballpark/pong";
import { describe, expect, it } from "vitest";
import { testLook } from "../../test/looks.ts";
import { drawPong } from "./draw-court.ts";
import { Effects } from "./effects.ts";

const START = pong.start(pong.parseConfig({ level: 4, countdown: 0 }));
const EVENTS: readonly PongEvent[] = [
  { type: "hit", seat: 1, x: 76, y: 12 },
  { type: "miss", seat: 1, x: 78, y: 5 },
  { type: "rail", x: 30, y: 9 },
  { type: "level", level: 4 },
];

/** The screen some ticks after the events, with the ball held in one place. */
function draw(look: Look, events: readonly PongEvent[], age = 0, at = { x: 10.5, y: 20.2 }) {
  const state: PongState = { ...START, ball: { ...at, vx: 0.5, vy: 0 } };
  const since = Array.from({ length: age }, () => ({ state, events: [] }));
  const effects = new Effects([{ state, events }, ...since]);
  const cells = new CellBuffer(80, 24);
  drawPong(cells, { state, effects, names: ["Ann", "Bo"] }, look);
  return cells;
}

function cellsOf(cells: CellBuffer) {
  return Array.from({ length: 80 * 24 }, (_, i) => cells.cell(i % 80, Math.floor(i / 80)));
}

function countChanges(before: CellBuffer, after: CellBuffer): number {
  const old = cellsOf(before).map((cell) => JSON.stringify(cell));
  return cellsOf(after).filter((cell, i) => JSON.stringify(cell) !== old[i]).length;
}

describe.each([24, 4] as const)("with %i bits of colour", (depth) => {
  const look = testLook({}, depth);

  it.each(EVENTS)("a $type shows in a few cells, and is gone within 1.5 s", (event) => {
    const calm = draw(look, []);
    const changes = countChanges(calm, draw(look, [event]));
    expect(changes).toBeGreaterThan(0);
    expect(changes).toBeLessThan(20);
    expect(countChanges(calm, draw(look, [event], 90))).toBe(0);
  });

  it("a paddle that is hit does not take the ball's colour", () => {
    const court = cellsOf(draw(look, EVENTS, 0, { x: 76.5, y: 9.7 })).slice(3 * 80);
    expect(court.filter((cell) => cell?.fg === look.palette.text)).toHaveLength(1);
  });
});

it("the level's name gives way to the ball", () => {
  const look = testLook({ ascii: true });
  expect(draw(look, EVENTS).lines()[5]).toContain("Rails");
  expect(draw(look, EVENTS, 0, { x: 40.5, y: 5.5 }).lines()[5]).toMatch(/^\| +O +x\|$/);
});

it("reduced motion has no sparks, and no paddle lights up", () => {
  const look = testLook({ reducedMotion: true });
  const impacts = EVENTS.filter(({ type }) => type === "hit" || type === "rail");
  expect(cellsOf(draw(look, impacts)).slice(3 * 80)).toEqual(cellsOf(draw(look, [])).slice(3 * 80));
});
