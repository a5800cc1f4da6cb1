import { type Style, textWidth } from "@ballpark/ascii-renderer";

/** A stretch of Ink's output in one style. */
export interface Run {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly style: Style;
}

const CHANGES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  4: { underline: true },
  7: { inverse: true },
  22: { bold: false, dim: false },
  24: { underline: false },
  27: { inverse: false },
  39: { fg: undefined },
  49: { bg: undefined },
};

/** Splits a frame from Ink into runs. Spaces with no background are left out, so they are see-through. */
export function parseInkText(frame: string): Run[] {
  const runs: Run[] = [];
  let style: Style = {};
  for (const [y, line] of frame.split("\n").entries()) {
    let x = 0;
    for (const [, codes, text = ""] of line.matchAll(/\x1b\[([\d;]*)m|( +|[^ \x1b]+)/g)) {
      if (codes !== undefined) style = restyle(style, codes);
      else if (text[0] !== " " || style.bg !== undefined || style.inverse)
        runs.push({ x, y, text, style });
      x += text[0] === " " ? text.length : textWidth(text);
    }
  }
  return runs;
}

/** Ink writes one change in each sequence, and all its colours in 24 bits. */
function restyle(style: Style, codes: string): Style {
  const [code = 0, , red = 0, green = 0, blue = 0] = codes.split(";").map(Number);
  const color = (red << 16) | (green << 8) | blue;
  if (code === 38) return { ...style, fg: color };
  if (code === 48) return { ...style, bg: color };
  return code === 0 ? {} : { ...style, ...CHANGES[code] };
}
