import type { Look } from "@ballpark/play";
import { dotsOf } from "../../court/font.ts";

/**
 * The lines of a text in letters whose dots are `size` columns wide. At size 0, or where the look has no
 * half blocks to make them of, that is the text itself.
 */
export function bigText(text: string, size: number, { ascii }: Look): string[] {
  if (size < (ascii ? 2 : 1)) return [text];
  const rows = dotsOf(text);
  const blocks = ascii ? " ###" : " ▀▄█";
  const lines: string[] = [];
  for (let y = 0; y < rows.length * size; y += 2) {
    const upper = rows[Math.floor(y / size)] as string;
    const lower = rows[Math.floor((y + 1) / size)];
    let line = "";
    for (let x = 0; x < upper.length; x++)
      line += blocks.charAt(+(upper[x] === "#") + 2 * +(lower?.[x] === "#")).repeat(size);
    lines.push(line);
  }
  return lines;
}
