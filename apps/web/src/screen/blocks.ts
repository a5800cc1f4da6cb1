// Blocks, sextants and braille, as rectangles on whole pixels.
import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";

/** Each at the place of its mask, which has a bit for each part in reading order. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** The bit of a braille character for each dot, in reading order. */
const DOTS = [0, 3, 1, 4, 2, 5, 6, 7];

/** The parts of a cell that a character inks, or nothing if it is not made of blocks. */
export function blocksOf(text: string, { width, height }: Size): Rect[] | undefined {
  const code = text.codePointAt(0) ?? 0;
  /** From shares of the cell. Every character rounds them alike, so their edges meet. */
  const part = (left: number, top: number, right: number, bottom: number): Rect => {
    const [x, y] = [Math.round(left * width), Math.round(top * height)];
    return { x, y, width: Math.round(right * width) - x, height: Math.round(bottom * height) - y };
  };
  const grid = (rows: number, isInked: (place: number) => number): Rect[] =>
    Array.from({ length: 2 * rows }, (_, place) => place)
      .filter(isInked)
      .map((place) => {
        const [column, row] = [place % 2, place >> 1];
        return part(column / 2, row / rows, (column + 1) / 2, (row + 1) / rows);
      });

  if (text === "█") return [part(0, 0, 1, 1)];
  if (QUADRANTS.includes(text)) return grid(2, (place) => (QUADRANTS.indexOf(text) >> place) & 1);
  if (code >= 0x2581 && code <= 0x2587) return [part(0, (0x2588 - code) / 8, 1, 1)];
  if (code >= 0x2589 && code <= 0x258f) return [part(0, 0, (0x2590 - code) / 8, 1)];
  if (text === "▔") return [part(0, 0, 1, 1 / 8)];
  if (text === "▕") return [part(7 / 8, 0, 1, 1)];
  if (code >= 0x1fb00 && code <= 0x1fb3b) {
    // Unicode numbers the sextants by mask, and leaves out those that it already had as blocks.
    const mask = code - 0x1fb00 + 1 + Math.floor((code - 0x1fb00) / 20);
    return grid(3, (place) => (mask >> place) & 1);
  }
  if (code >= 0x2800 && code <= 0x28ff) {
    const [gap, dot] = [Math.floor(width / 10), Math.max(1, Math.round(width / 3))];
    const places = grid(4, (place) => (code >> (DOTS[place] as number)) & 1);
    return places.map(({ x, y }) => ({ x: x + gap, y: y + gap, width: dot, height: dot }));
  }
  return undefined;
}
