import { CellBuffer, PixelSurface } from "@ballpark/ascii-renderer";
import { expect, it } from "vitest";
import { blocksOf } from "./blocks.ts";

it.each([
  ["quadrant", 2],
  ["sextant", 3],
  ["braille", 4],
] as const)("inks just the pixels that each %s character stands for", (pixelMode, rows) => {
  for (let mask = 1; mask < 4 ** rows; mask++) {
    const places = Array.from({ length: 2 * rows }, (_, place) => place);
    const inked = places.filter((place) => (mask >> place) & 1);
    const surface = new PixelSurface(1, 1, { pixelMode, prefer: pixelMode });
    for (const place of inked)
      surface.point({
        x: ((place % 2) + 0.5) * surface.pixelWidth,
        y: ((place >> 1) + 0.5) * surface.pixelHeight,
      });
    const cells = new CellBuffer(1, 1);
    surface.drawInto(cells);
    const blocks = blocksOf(cells.lines().join(), { width: 12, height: 6 * rows }) ?? [];
    const isInked = (place: number): boolean => {
      const [px, py] = [6 * (place % 2) + 3, 6 * (place >> 1) + 3];
      return blocks.some(
        ({ x, y, width, height }) => px >= x && px < x + width && py >= y && py < y + height,
      );
    };
    expect(places.filter(isInked)).toEqual(inked);
  }
});

it("cuts a cell of odd size into parts that leave no gap", () => {
  const areaOf = (char: string): number =>
    (blocksOf(char, { width: 11, height: 23 }) ?? []).reduce(
      (sum, part) => sum + part.width * part.height,
      0,
    );
  for (const [one, other] of ["▀▄", "▌▐", "▚▞", "▔▇", "▉▕", "🬀🬻"])
    expect(areaOf(one as string) + areaOf(other as string), one).toBe(11 * 23);
});
