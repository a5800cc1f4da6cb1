import { textWidth } from "@ballpark/ascii-renderer";
import { segmentsOf } from "./styled-text.ts";

/**
 * Takes the place of the `slice-ansi` package: the columns of a line from `start` up to `end`, with
 * every colour code. Where an edge would cut a wide cluster in two, a space stands for its half.
 */
export default function sliceAnsi(line: string, start: number, end = Infinity): string {
  let kept = "";
  let column = 0;
  for (const { segment, isCode } of segmentsOf(line)) {
    const width = isCode ? 0 : textWidth(segment);
    const inside = Math.max(0, Math.min(end, column + width) - Math.max(start, column));
    kept += inside === width ? segment : " ".repeat(inside);
    column += width;
  }
  return kept;
}
