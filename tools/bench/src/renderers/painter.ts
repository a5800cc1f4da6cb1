import { CellBuffer, Painter, type Style } from "@ballpark/ascii-renderer";
import type { Renderer } from "./renderer.ts";
import type { Run } from "./scenes.ts";

/** What steps down to each of a terminal's first eight colours. */
const COLORS = [0x000000, 0xc00000, 0x00c000, 0xc0c000, 0x0000c0, 0xc000c0, 0x00c0c0, 0xc0c0c0];

export function styleOf({ fg, bg }: Run): Style {
  return { fg: COLORS[fg], bg: COLORS[bg] };
}

export const byPainter: Renderer = ({ width, height, opening, frames }, output) => {
  const cells = new CellBuffer(width, height);
  const painter = new Painter({ colorDepth: 4 });
  const prepare = (runs: readonly Run[]) =>
    runs.map((run) => ({ x: run.x, y: run.y, text: run.text, style: styleOf(run) }));
  const draw = (runs: ReturnType<typeof prepare> = []): void => {
    for (const { x, y, text, style } of runs) cells.text(x, y, text, style);
    output.write(painter.paint(cells));
  };
  const prepared = frames.map(prepare);
  draw(prepare(opening));
  return { draw: (frame) => draw(prepared[frame]) };
};
