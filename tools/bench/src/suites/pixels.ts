// What it costs to draw a picture of 200 × 60 cells on a new surface, and lay it over the cells.
import { CellBuffer, type PixelMode, PixelSurface } from "@ballpark/ascii-renderer";
import { microsecondsOf } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const COLUMNS = 200;
const ROWS = 60;

const PICTURES = {
  "big shapes"(surface: PixelSurface): void {
    surface.rect({ x: 0, y: 0, width: surface.width, height: surface.height }, 0x135c2c);
    for (const x of [40, 100, 160]) surface.disc({ x, y: 60 }, 25, 0x4fd6ff);
  },
  "a colour for every pixel"(surface: PixelSurface): void {
    const { width, height, pixelWidth, pixelHeight } = surface;
    let color = 0;
    for (let y = pixelHeight / 2; y < height; y += pixelHeight) {
      for (let x = pixelWidth / 2; x < width; x += pixelWidth) {
        color = (color + 0x030507) & 0xffffff;
        surface.point({ x, y }, color);
      }
    }
  },
};
const MODES: readonly PixelMode[] = ["half", "sextant", "braille"];

export async function run(): Promise<Figure[]> {
  const cells = new CellBuffer(COLUMNS, ROWS);
  const floor = microsecondsOf(() => {
    for (let y = 0; y < ROWS; y++)
      for (let x = 0; x < COLUMNS; x++) cells.text(x, y, "▀", { fg: x, bg: y });
  });
  return Object.entries(PICTURES).flatMap(([name, draw]) =>
    MODES.map((pixelMode) => ({
      name: `${name}, ${pixelMode}`,
      value: microsecondsOf(() => {
        const surface = new PixelSurface(COLUMNS, ROWS, { pixelMode });
        draw(surface);
        cells.clear();
        surface.drawInto(cells);
      }),
      unit: "µs",
      beside: { name: "writing each cell", value: floor },
    })),
  );
}
