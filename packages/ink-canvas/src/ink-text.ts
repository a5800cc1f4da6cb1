import { type Style, textWidth } from "@ballpark/ascii-renderer";
import { restyle } from "./sgr.ts";

/** A stretch of Ink's output in one style. */
export interface Run {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly style: Style;
}

/** A change of style, the start or end of a link, spaces, or other text. */
const TOKEN = /\x1b\[([\d;]*)m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|( +|[^ \x1b]+)/g;

/** Splits a frame from Ink into runs. Spaces that show nothing are left out, so they are see-through. */
export function parseInkText(frame: string): Run[] {
  const runs: Run[] = [];
  let style: Style = {};
  for (const [y, line] of frame.split("\n").entries()) {
    let x = 0;
    for (const [, codes, text] of line.matchAll(TOKEN)) {
      if (codes !== undefined) style = restyle(style, codes);
      if (text === undefined) continue;
      if (text[0] !== " " || showsOnSpace(style)) runs.push({ x, y, text, style });
      x += text[0] === " " ? text.length : textWidth(text);
    }
  }
  return runs;
}

function showsOnSpace({ bg, inverse, underline, strikethrough }: Style): boolean {
  return bg !== undefined || Boolean(inverse || underline || strikethrough);
}
