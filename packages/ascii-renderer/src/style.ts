/** A 24-bit colour, written `0xRRGGBB`. */
export type Color = number;

/** How cells look. Without `fg` they take the terminal's ink; without `bg` they keep what is behind. */
export interface Style {
  readonly fg?: Color | undefined;
  readonly bg?: Color | undefined;
  readonly bold?: boolean | undefined;
  readonly dim?: boolean | undefined;
  readonly underline?: boolean | undefined;
  readonly inverse?: boolean | undefined;
  readonly italic?: boolean | undefined;
  readonly strikethrough?: boolean | undefined;
}

// A cell stores its style as two words: ink (colour and attributes) and paper (colour).
// Bit 24 says that there is a colour, so a word of 0 is the terminal's default.
const HAS_COLOR = 1 << 24;
export const COLOR_BITS = (1 << 25) - 1;
export const BOLD = 1 << 25;
export const DIM = 1 << 26;
export const UNDERLINE = 1 << 27;
export const INVERSE = 1 << 28;
export const ITALIC = 1 << 29;
export const STRIKETHROUGH = 1 << 30;
/** The attributes that show even on a space. */
export const SHOWN_ON_SPACE = UNDERLINE | INVERSE | STRIKETHROUGH;

/** A name such as "red" would otherwise pass for black. */
export function checkedColor(color: Color): Color {
  if (typeof color === "number" && color >= 0 && color <= 0xffffff) return color | 0;
  const given = typeof color === "number" ? color : JSON.stringify(color);
  throw new RangeError(`A colour is a number written 0xRRGGBB, such as 0xff0000, not ${given}`);
}

export function packColor(color: Color | undefined): number {
  return color === undefined ? 0 : HAS_COLOR | checkedColor(color);
}

function unpackColor(word: number): Color | undefined {
  return word & HAS_COLOR ? word & 0xffffff : undefined;
}

export function packInk({
  fg,
  bold,
  dim,
  underline,
  inverse,
  italic,
  strikethrough,
}: Style): number {
  const face = (bold ? BOLD : 0) | (dim ? DIM : 0) | (italic ? ITALIC : 0);
  const lines = (underline ? UNDERLINE : 0) | (strikethrough ? STRIKETHROUGH : 0);
  return packColor(fg) | face | lines | (inverse ? INVERSE : 0);
}

/** Italic and strikethrough are there only when set, so a cell without them equals what it always has. */
export function unpackCell(text: string, ink: number, paper: number): Style & { text: string } {
  const cell = {
    text,
    fg: unpackColor(ink),
    bg: unpackColor(paper),
    bold: (ink & BOLD) !== 0,
    dim: (ink & DIM) !== 0,
    underline: (ink & UNDERLINE) !== 0,
    inverse: (ink & INVERSE) !== 0,
  };
  if (ink & ITALIC) Object.assign(cell, { italic: true });
  if (ink & STRIKETHROUGH) Object.assign(cell, { strikethrough: true });
  return cell;
}
