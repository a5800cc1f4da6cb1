// The escape sequences that set colours and attributes.

import type { Color, ColorDepth, Style } from "@ballpark/ascii-renderer";

const SEQUENCE = /\x1b\[([\d;]*)m/g;
const CODE = /[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+/g;

const CHANGES: Readonly<Record<number, Style>> = {
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strikethrough: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strikethrough: false },
  39: { fg: undefined },
  49: { bg: undefined },
};

/** Cells hold only 24-bit colours, so the named ones get xterm's values. */
const NAMED: readonly Color[] = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
  0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/** The style after a sequence with these parameters. */
export function restyle(style: Style, parameters: string): Style {
  return codesIn(parameters).reduce(applyCode, style);
}

/** The style and the depth of colour in which a sample of coloured text starts. */
export function lookOf(sample: string): { background: Color | undefined; colorDepth: ColorDepth } {
  const opening = sample.match(/^(\x1b\[[\d;]*m)*/)?.[0] ?? "";
  const { bg } = restyle({}, opening);
  if (opening.includes("[38;2;")) return { background: bg, colorDepth: 24 };
  if (opening.includes("[38;5;")) return { background: bg, colorDepth: 8 };
  return { background: bg, colorDepth: opening ? 4 : 1 };
}

/** Ink follows a style only if each of its codes has a sequence to itself. */
export function oneCodeEach(text: string): string {
  return text.replace(SEQUENCE, (_, parameters: string) =>
    codesIn(parameters)
      .map((code) => `\x1b[${code}m`)
      .join(""),
  );
}

function codesIn(parameters: string): string[] {
  return parameters.match(CODE) ?? ["0"];
}

function applyCode(style: Style, text: string): Style {
  const [code = 0, form, first = 0, green = 0, blue = 0] = text.split(";").map(Number);
  if (code === 38 || code === 48) {
    const color = form === 5 ? indexed(first) : rgb(first, green, blue);
    return code === 38 ? { ...style, fg: color } : { ...style, bg: color };
  }
  if (code % 10 < 8) {
    const [tens, index] = [code - (code % 10), code % 10];
    if (tens === 30 || tens === 90) return { ...style, fg: NAMED[tens === 30 ? index : index + 8] };
    if (tens === 40 || tens === 100)
      return { ...style, bg: NAMED[tens === 40 ? index : index + 8] };
  }
  return code === 0 ? {} : { ...style, ...CHANGES[code] };
}

function indexed(index: number): Color {
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  const level = (place: number): number => {
    const step = Math.floor((index - 16) / place) % 6;
    return step === 0 ? 0 : 55 + 40 * step;
  };
  return NAMED[index] ?? rgb(level(36), level(6), level(1));
}

function rgb(red: number, green: number, blue: number): Color {
  return (red << 16) | (green << 8) | blue;
}
