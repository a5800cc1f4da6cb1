import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";

const LARGEST = { width: 110, height: 36 };
/** Its heading and four bots. */
const LADDER_ROWS = 5;
const BRIEF_LADDER_WIDTH = 27;

export interface ProgressLayout {
  /** The title is in its first row, and the keys are in its last. */
  readonly page: Rect;
  readonly ladder: Rect;
  /** Its heading is in the row above. */
  readonly plot: Rect;
  readonly puzzles: Rect;
  readonly isBrief: boolean;
  readonly hasLegend: boolean;
}

/** The plot is under the ladder, or in a low window beside it. */
export function progressLayout(size: Size): ProgressLayout {
  const width = Math.min(LARGEST.width, size.width - 2);
  const height = Math.min(LARGEST.height, size.height);
  const [x, y] = [Math.floor((size.width - width) / 2), Math.floor((size.height - height) / 2)];
  const page = { x, y, width, height };
  const isBrief = height < 20;
  const puzzles = { ...page, y: y + height - (height >= 12 ? 3 : 2), height: 1 };
  const ladder = { x, y: y + 2, width: isBrief ? BRIEF_LADDER_WIDTH : width, height: LADDER_ROWS };
  const left = isBrief ? ladder.width + 1 : 0;
  const top = ladder.y + 1 + (isBrief ? 0 : LADDER_ROWS + 1);
  const plot = {
    x: x + left,
    y: top,
    width: width - left,
    height: puzzles.y - top - (isBrief ? 1 : 2),
  };
  return { page, ladder, plot, puzzles, isBrief, hasLegend: !isBrief };
}
