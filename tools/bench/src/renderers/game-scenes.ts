// Scenes as games draw them: everything, on every frame.
import { CellBuffer, drawBox, Painter } from "@ballpark/ascii-renderer";

export const SIZE = { width: 200, height: 60 };

const { width, height } = SIZE;
const NIGHT = 0x0d1117;
const LINE = { fg: 0x8b949e };
const PIECE = { fg: 0xffd24a };
/** Ground that never repeats within the window, in a few colours. */
const GROUND = Array.from({ length: 4 * height }, (_, y) =>
  Array.from({ length: 2 * width }, (_, x) => " .,'^~#o"[hash(x, y) % 8]).join(""),
);
const TINTS = [0x3fb950, 0x58a6ff, 0xd29922].map((fg) => ({ fg }));

function hash(x: number, y: number): number {
  return Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b), 0xc2b2ae35) >>> 20;
}

function bounce(frame: number, span: number): number {
  return span - Math.abs((frame % (2 * span)) - span);
}

function drawView(cells: CellBuffer, frame: number, x: number, y: number): void {
  cells.clear(NIGHT);
  cells.text(1, 0, `Score ${frame}`, LINE);
  for (let row = 1; row < height - 1; row++) {
    const line = (y + row) % GROUND.length;
    cells.text(-x, row, GROUND[line] as string, TINTS[line % TINTS.length]);
  }
  cells.text(90 + bounce(frame, 20), 40, "/^\\", PIECE);
  cells.text(1, height - 1, "Arrows steer", LINE);
}

export const SCENES = {
  "a nearly still court"(cells: CellBuffer, frame: number): void {
    cells.clear(NIGHT);
    drawBox(cells, { x: 0, y: 0, width, height }, undefined, LINE);
    for (let y = 1; y < height - 1; y += 2) cells.text(width / 2, y, "│", LINE);
    cells.text(3, 0, ` Time ${Math.floor(frame / 60)} `, LINE);
    cells.fill({ x: 2, y: 5 + bounce(frame, 30), width: 1, height: 12 }, "█", PIECE);
    cells.fill({ x: width - 3, y: 40 - bounce(frame, 24), width: 1, height: 12 }, "█", PIECE);
    cells.text(5 + bounce(frame, 180), 3 + bounce(frame, 50), "o", PIECE);
  },
  "scrolling up": (cells: CellBuffer, frame: number): void => drawView(cells, frame, 0, frame),
  "scrolling sideways": (cells: CellBuffer, frame: number): void =>
    drawView(cells, frame, bounce(frame, width), 0),
  "new ASCII text"(cells: CellBuffer, frame: number): void {
    for (let y = 0; y < height; y++)
      cells.text(0, y, GROUND[hash(frame, y) % GROUND.length] as string);
  },
};

export type SceneName = keyof typeof SCENES;

export interface Stage {
  readonly cells: CellBuffer;
  /** Draws the next frame, and gives the update. */
  next(): string;
}

export function stageFor(name: SceneName): Stage {
  const cells = new CellBuffer(width, height);
  const painter = new Painter({ scrolls: name.startsWith("scrolling") });
  let frame = 0;
  return {
    cells,
    next() {
      SCENES[name](cells, frame++);
      return painter.paint(cells);
    },
  };
}
