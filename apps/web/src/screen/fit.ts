import type { Size } from "@ballpark/plugin";
import { NARROWEST, SMALLEST } from "@ballpark/ui";

const USUAL: Size = { width: 80, height: 24 };
/** A cell's width in CSS pixels: on a desk, and for letters of 15 pixels, the least that is easy to read. */
const [LARGEST, READABLE] = [11, 9];
/** A cell's height for its width. */
const ASPECT = 1.95;
/** In CSS pixels, the least that a finger can press with ease. */
export const FINGER = 44;

export interface Grid {
  /** In cells. */
  readonly size: Size;
  /** In the device's pixels. */
  readonly cell: Size;
}

/**
 * Fills a room of CSS pixels with cells. They shrink until 80 × 24 fits, as long as they can be read,
 * and then only as far as the smallest screen needs, or a game that needs a window of `least`.
 */
export function fit(room: Size, pixelRatio: number, least?: Size): Grid {
  const [across, down] = [room.width * pixelRatio, room.height * pixelRatio];
  const widestFor = ({ width, height }: Size): number =>
    Math.min(across / width, down / height / ASPECT);
  const wanted = Math.min(
    LARGEST * pixelRatio,
    Math.max(widestFor(USUAL), Math.ceil(READABLE * pixelRatio)),
  );
  const forMenus = Math.max(widestFor(SMALLEST), widestFor(NARROWEST));
  // A row that is made for a finger may stand under the game.
  const forGame = least
    ? Math.min(across / least.width, (down - FINGER * pixelRatio) / least.height / ASPECT)
    : wanted;
  const width = Math.max(2, Math.floor(Math.min(wanted, forMenus, forGame)));
  const height = Math.floor(width * ASPECT);
  const count = (pixels: number, each: number): number => Math.max(1, Math.floor(pixels / each));
  return {
    size: { width: count(across, width), height: count(down, height) },
    cell: { width, height },
  };
}
