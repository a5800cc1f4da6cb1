import type { CellBuffer } from "./cell-buffer.ts";
import type { Color } from "./style.ts";

/**
 * Colours half a cell. Pixels are about square: one column wide and half a row tall, so row `n`
 * holds the pixels `2n` and `2n + 1`. Without a colour, the pixel takes the terminal's ink.
 */
export function drawPixel(buffer: CellBuffer, x: number, y: number, color?: Color): void {
  const row = Math.floor(y / 2);
  const cell = buffer.cell(x, row);
  if (!cell) return;
  const [mine, other] = Math.floor(y) % 2 === 0 ? ["▀", "▄"] : ["▄", "▀"];
  const otherIsInked = cell.text === other || cell.text === "█";
  if (!otherIsInked) buffer.text(x, row, mine, { fg: color });
  else if (cell.fg === color) buffer.text(x, row, "█", { fg: color });
  // The terminal's ink cannot be a background, so that half stays in front.
  else if (cell.fg === undefined) buffer.text(x, row, other, { bg: color });
  else buffer.text(x, row, mine, { fg: color, bg: cell.fg });
}
