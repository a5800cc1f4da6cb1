import { writeSync } from "node:fs";
import { CellBuffer, drawBox, Painter } from "@ballpark/ascii-renderer";
import { type Renderer, SCREEN } from "./scenes.ts";

export const renderer: Renderer = ({ court, frames }) => {
  const cells = new CellBuffer(SCREEN.width, SCREEN.height);
  const painter = new Painter();
  return (frame) => {
    if (court) {
      cells.clear(court.bg);
      drawBox(cells, SCREEN, undefined, court);
    }
    for (const run of frames[frame] ?? []) cells.text(run.x, run.y, run.text, run);
    writeSync(1, painter.paintBytes(cells));
  };
};
