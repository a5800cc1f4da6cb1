// What a frame of pixels costs to draw into cells, by the size of the surface and by mode.
import { CellBuffer, type PixelMode, PixelSurface } from "@ballpark/ascii-renderer";
import { cpuMs } from "../statistics.ts";
import type { Figure } from "../suite.ts";

const FRAMES = 5000;

type Scene = (surface: PixelSurface, frame: number) => void;

const rally: Scene = (surface, frame) => {
  for (const x of [2, 76])
    surface.rect({ x, y: (frame / 7) % 36, width: 1.5, height: 10 }, 0x4fd6ff);
  surface.disc({ x: 5 + ((frame / 3) % 70), y: 2 + ((frame / 5) % 44) }, 1.5, 0xffffff);
};

const covered: Scene = (surface, frame) => {
  surface.rect({ x: 0, y: 0, width: surface.width, height: surface.height }, 0x135c2c);
  rally(surface, frame);
};

export async function run(): Promise<Figure[]> {
  return (["half", "quadrant", "sextant", "braille", "ascii"] as const).flatMap((mode) => {
    const small = microseconds(mode, 80, 24, rally, FRAMES);
    const large = microseconds(mode, 200, 60, rally, FRAMES);
    const full = microseconds(mode, 200, 60, covered, FRAMES / 100);
    return [
      { name: `${mode}: a rally at 200 × 60`, value: large, unit: "µs" },
      {
        name: `${mode}: ÷ the same at 80 × 24`,
        value: large / small,
        unit: "×",
        aim: { atMost: 1.5 },
      },
      { name: `${mode}: every pixel at 200 × 60`, value: full, unit: "µs" },
    ];
  });
}

/** The best of three rounds, the first of which warms up the compiler. */
function microseconds(
  pixelMode: PixelMode,
  columns: number,
  rows: number,
  scene: Scene,
  frames: number,
): number {
  const cells = new CellBuffer(columns, rows);
  const surface = new PixelSurface(columns, rows, { pixelMode });
  const round = (): number => {
    const start = cpuMs();
    for (let frame = 0; frame < frames; frame++) {
      surface.clear();
      scene(surface, frame);
      surface.drawInto(cells);
    }
    return ((cpuMs() - start) * 1000) / frames;
  };
  return Math.min(round(), round(), round());
}
