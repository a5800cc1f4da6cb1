import { CellBuffer } from "@ballpark/ascii-renderer";
import { type ActionEvent, type GoldenGoalState, ZONES } from "@ballpark/golden-goal";
import { lookFor } from "@ballpark/play";
import { describe, expect, it } from "vitest";
import { drawField } from "./draw-field.ts";
import { drawPitch } from "./draw-pitch.ts";
import { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchScene } from "./pitch-scene.ts";

const STATE = { p1: [0, 0], p2: [4, 0], ball: [0, 2], turn: 1 } as unknown as GoldenGoalState;
const MODES = ["ascii", "half", "quadrant", "sextant", "braille"] as const;

function lookOf(pixels: (typeof MODES)[number], colorDepth: 1 | 4 | 8 | 24) {
  const settings = pixels === "ascii" ? { ascii: true } : { ascii: false, pixels };
  return lookFor(
    { look: "dark", reducedMotion: false, ...settings },
    { colorDepth, unicode: true, lightBackground: false },
  );
}

function picture(
  size: { width: number; height: number },
  pixels: (typeof MODES)[number],
  colorDepth: 1 | 4 | 8 | 24,
  scene: PitchScene,
) {
  const cells = new CellBuffer(size.width, size.height);
  drawPitch(cells, scene, lookOf(pixels, colorDepth));
  return cells;
}

function placesIn({
  x,
  y,
  width,
  height,
}: {
  x: number;
  y: number;
  width: number;
  height: number;
}) {
  return Array.from(
    { length: width * height },
    (_, i) => [x + (i % width), y + Math.floor(i / width)] as const,
  );
}

describe.each([
  { width: 60, height: 10 },
  { width: 80, height: 24 },
  { width: 200, height: 60 },
])("at $width by $height", (size) => {
  const layout = new PitchLayout(size);
  /** Cells of the middle zone that are inked white, where no player stands. */
  const whiteCells = (cells: CellBuffer) =>
    placesIn({ ...layout.rectOf([2, 1]), y: layout.grass.y, height: layout.grass.height })
      .map(([x, y]) => cells.cell(x, y))
      .filter((cell) => cell?.fg === ON_GRASS.white && cell.text !== " ").length;

  it.each(MODES)("the ball is three cells or more in %s, lying or flying", (mode) => {
    const event = {
      type: "kick",
      action: "kick",
      seat: 1,
      from: [1, 1],
      to: [3, 1],
    } as unknown as ActionEvent;
    for (const depth of [1, 4, 8, 24] as const) {
      const lying = { state: { ...STATE, ball: [2, 1] } } as PitchScene;
      const flying = {
        state: { ...STATE, ball: [1, 1] },
        motion: { event, progress: 0.5 },
      } as PitchScene;
      expect(whiteCells(picture(size, mode, depth, { state: STATE }))).toBe(0);
      for (const scene of [lying, flying])
        expect(whiteCells(picture(size, mode, depth, scene))).toBeGreaterThanOrEqual(3);
    }
  });

  it("ASCII stays ASCII, wherever the ball is", () => {
    for (const ball of ZONES)
      expect(
        picture(size, "ascii", 24, { state: { ...STATE, ball } })
          .lines()
          .join(""),
      ).toMatch(/^[ -~]+$/);
  });

  it.each(MODES.filter((mode) => size.height > (mode === "ascii" ? 24 : 10)))(
    "the centre circle is as wide as it is tall in %s",
    (mode) => {
      const cells = new CellBuffer(size.width, size.height);
      drawField({ state: STATE, cells, look: lookOf(mode, 24), layout });
      const middle = { ...layout.field, x: layout.rectOf([1, 1]).x, width: 3 * layout.zoneWidth };
      const halfway = layout.field.x + Math.floor(layout.field.width / 2);
      // A cell that the ring fills in one shade is a space on that shade.
      const isInked = (x: number, y: number) => {
        const corner = ZONES.map((zone) => layout.rectOf(zone)).find(
          (rect) =>
            x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height,
        )!;
        const cell = cells.cell(x, y)!;
        return cell.text !== " " || cell.bg !== cells.cell(corner.x + 2, corner.y)?.bg;
      };
      const ring = placesIn(middle).filter(([x, y]) => x !== halfway && isInked(x, y));
      const extent = (axis: 0 | 1) =>
        Math.max(...ring.map((place) => place[axis])) -
        Math.min(...ring.map((place) => place[axis])) +
        1;
      expect(extent(0)).toBeGreaterThan(1.5 * layout.zoneHeight);
      // A soft edge may reach one pixel into a row at the top and the bottom.
      expect(Math.abs(extent(0) - 2 * extent(1))).toBeLessThanOrEqual(mode === "half" ? 3 : 2);
    },
  );
});
