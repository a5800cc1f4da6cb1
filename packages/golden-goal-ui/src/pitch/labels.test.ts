import { CellBuffer } from "@ballpark/ascii-renderer";
import { kickOff, legalActions, ZONES, zoneName, zoneOf } from "@ballpark/golden-goal";
import { landings, stateOf } from "@ballpark/golden-goal-coach";
import { lookFor } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { drawField } from "./draw-field.ts";
import { drawPitch } from "./draw-pitch.ts";
import { PitchLayout } from "./pitch-layout.ts";
import type { PitchScene } from "./pitch-scene.ts";

const SIZES = [
  [60, 10],
  [60, 24],
  [80, 18],
  [80, 24],
  [100, 30],
  [120, 40],
  [160, 50],
  [200, 60],
] as const;
const LOOKS = [
  { ascii: false, colorDepth: 24 },
  { ascii: false, colorDepth: 4 },
  { ascii: true, colorDepth: 24 },
  { ascii: true, colorDepth: 1 },
] as const;
const CASES = SIZES.flatMap(([width, height]) => LOOKS.map((look) => ({ width, height, ...look })));

/** Each side on the ball in every zone, with the other in its goal or in a corner. */
const CARRIERS = ZONES.flatMap((ball) => [
  stateOf({ ...kickOff(1), p1: ball, ball, p2: ball[1] === 1 ? [4, 1] : [4, 0] }),
  stateOf({ ...kickOff(2), p2: ball, ball, p1: ball[1] === 1 ? [0, 2] : [0, 1] }),
]).filter(({ p1, p2 }) => zoneName(p1) !== zoneName(p2));

describe.each(CASES)("$width x $height, ASCII $ascii, $colorDepth bits", (each) => {
  const layout = new PitchLayout(each);
  const lookWith = (reducedMotion: boolean) =>
    lookFor(
      { look: "dark", ascii: each.ascii, pixels: "quadrant", reducedMotion },
      { colorDepth: each.colorDepth, unicode: true, lightBackground: false },
    );
  const look = lookWith(false);
  const draw = (scene: PitchScene, inLook = look) => {
    const cells = new CellBuffer(each.width, each.height);
    drawPitch(cells, scene, inLook);
    return cells;
  };
  const rowsIn = (lines: string[], { x, y, width, height }: PitchLayout["field"]) =>
    lines.slice(y, y + height).map((line) => [...line].slice(x, x + width).join(""));

  it("names every zone", () => {
    const lines = draw({ state: stateOf(kickOff(1)) }).lines();
    for (const zone of ZONES)
      expect(rowsIn(lines, layout.rectOf(zone)).join("\n")).toContain(zoneName(zone));
  });

  it("shows every action and landing, apart from each other and off the lines", () => {
    const field = new CellBuffer(each.width, each.height);
    drawField({ state: stateOf(kickOff(1)), cells: field, look, layout });
    for (const state of CARRIERS) {
      const ratings = new Map(legalActions(state).map((action) => [action, "weak"] as const));
      const lines = draw({ state, ratings, cursor: zoneOf(state, state.turn) }).lines();
      const text = lines.join("\n");
      expect(text.match(/weak/g), text).toHaveLength(ratings.size);
      expect(text.match(/%/g)?.length ?? 0, text).toBeLessThanOrEqual(1);
      for (const { to, kind } of landings(state)) {
        const row = rowsIn(lines, layout.rectOf(to)).find((each) => /[x×%]/.test(each));
        expect(row, text).toMatch(kind === "goal" ? /kick.* \d+%/ : /[x×]/);
        expect(row, text).not.toContain("weak");
      }
      const words = /\d,\d|(\[\d\]|[←-↙]\d |(5 )?kick )weak|GOAL|[x×]( save)?|kick[a-z ]* \d+%/g;
      for (const [y, line] of lines.entries()) {
        for (const { 0: word, index } of line.matchAll(words)) {
          const under = Array.from(word, (_, at) => field.cell(index + at, y)?.text).join("");
          expect(under.trim(), `${word} in\n${text}`).toBe("");
        }
      }
    }
  });

  it.each([1, 2] as const)("puts the ball in the net for a goal by %i", (seat) => {
    const state = stateOf(kickOff(seat));
    const inNet = (scene: PitchScene) =>
      rowsIn(draw(scene).lines(), layout.netOf(seat)).join("").replace(/[#▒]/g, "");
    expect(inNet({ state: { ...state, p1: [2, 0], p2: [2, 0] } })).toBe("");
    const won = {
      ...state,
      p1: [2, 0],
      p2: [2, 0],
      result: { winner: seat, ending: "goal" },
    } as const;
    expect(inNet({ state: won })).not.toBe("");
  });

  it("moves a celebration, unless motion is reduced", () => {
    const frames = (inLook: typeof look) =>
      [0.1, 0.4, 1].map((progress) =>
        draw({ state: stateOf(kickOff(1)), cheer: { seat: 1, progress } }, inLook)
          .lines()
          .join(""),
      );
    expect(new Set(frames(look)).size).toBe(3);
    expect(new Set(frames(lookWith(true))).size).toBe(1);
    if (each.ascii) expect(frames(look).join("")).toMatch(/^[ -~]+$/);
  });
});
