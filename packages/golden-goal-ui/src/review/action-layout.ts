import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import { headingIn, PitchLayout } from "../pitch/pitch-layout.ts";
import { NARROW } from "./parts.tsx";

/** From this size on, the plot stands beside the pitch, over a list of the actions. */
const WIDE = { width: 112, height: 20 };
const SMALLEST_PITCH = 10;

/** Where things go on the page of one action. */
export interface ActionLayout {
  /** The window that the pitch is drawn for, and where in it the grass is. */
  readonly window: Size & { readonly grass: Rect };
  readonly grass: Rect;
  /** The title is in its first row, and the keys are in its last. */
  readonly page: Rect;
  readonly plot: Rect;
  /** The action and its reason. */
  readonly words: Rect;
  readonly side?: Rect;
}

/** The window with the largest pitch that fits in so many rows. */
function windowFor(width: number, rows: number, mayStand: boolean): ActionLayout["window"] {
  for (let height = rows + 16; ; height--) {
    const { grass, isUpright } = new PitchLayout({ width, height });
    if (isUpright && !mayStand) continue;
    if (grass.height <= rows || height <= SMALLEST_PITCH) return { width, height, grass };
  }
}

export function actionLayout({ width, height }: Size): ActionLayout {
  const isWide = width >= WIDE.width && height >= WIDE.height;
  const sideWidth = isWide ? Math.min(50, Math.floor(width * 0.3)) + 2 : 0;
  const stands = headingIn({ width, height }) !== "right";
  const wordRows = width - 2 < NARROW ? 5 : height >= 14 ? 3 : 2;
  // An upright pitch needs the rows more than the plot does.
  const free = stands ? height - 10 : height;
  const plotRows = isWide || free < 16 ? 0 : free >= 34 ? 7 : free >= 23 ? 5 : 3;
  const room = height - 2 - wordRows;
  const window = windowFor(width - sideWidth, room - plotRows - (isWide ? 2 : 0), stands);
  const spare = room - plotRows - window.grass.height;
  // The plot takes what the pitch leaves, two rows at a time.
  const plotHeight = plotRows > 0 ? plotRows + Math.min(4, spare & ~1) : 0;
  const gap = Math.min(1, Math.floor((room - plotHeight - window.grass.height) / 2));
  const pageHeight = 2 + wordRows + plotHeight + window.grass.height + 2 * gap;

  const left = Math.floor((width - sideWidth - window.grass.width) / 2);
  const top = Math.floor((height - pageHeight) / 2);
  const grass = { ...window.grass, x: left, y: top + 1 };
  const page = { x: left + 1, y: top, width: grass.width + sideWidth - 2, height: pageHeight };
  const words = {
    x: page.x,
    y: grass.y + grass.height + gap,
    width: grass.width - 2,
    height: wordRows,
  };
  const common = { window, grass, page, words };
  if (!isWide) {
    const plot =
      plotHeight > 0
        ? { ...page, y: words.y + wordRows + gap, height: plotHeight }
        : { x: page.x + 24, y: top, width: page.width - 24, height: 1 };
    return { ...common, plot };
  }
  const side = {
    x: left + grass.width + 1,
    y: grass.y,
    width: sideWidth - 2,
    height: pageHeight - 3,
  };
  const plot = { ...side, y: side.y + 3, height: Math.min(17, Math.floor(side.height * 0.4)) | 1 };
  return { ...common, plot, side };
}
