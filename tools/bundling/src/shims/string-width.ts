import { textWidth } from "@ballpark/ascii-renderer";
import { COLOR_CODE } from "./styled-text.ts";

/** Takes the place of the `string-width` package, which also makes the first frame a third slower. */
export default function stringWidth(text: string): number {
  if (!text.includes("\x1b") && !text.includes("\n")) return textWidth(text);
  const parts = text.replaceAll("\n", "").split(COLOR_CODE);
  return parts.reduce((sum, part, place) => (place % 2 === 1 ? sum : sum + textWidth(part)), 0);
}
