import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import { NARROW } from "../review/parts.tsx";

const LARGEST = { width: 110, height: 36 };
const BOTS = 4;
const BRIEF_LADDER_WIDTH = 27;
/** Below this width, the puzzles' count and streaks take a row each. */
const ONE_ROW_WIDTH = 50;

export interface ProgressLayout {
  /** The title is in its first row, and the keys are in its last. */
  readonly page: Rect;
  /** A heading, and the bots. */
  readonly ladder: Rect;
  readonly rungHeight: number;
  /** Its heading is in the row above. */
  readonly plot: Rect;
  readonly puzzles: Rect;
  readonly isBrief: boolean;
}

/** The plot is under the ladder, or in a low window beside it. */
export function progressLayout(size: Size, targetSize: Size): ProgressLayout {
  const width = Math.min(LARGEST.width, size.width - 2);
  const height = Math.min(LARGEST.height, size.height);
  const [x, y] = [Math.floor((size.width - width) / 2), Math.floor((size.height - height) / 2)];
  const page = { x, y, width, height };
  const isNarrow = width < NARROW;
  const rowsForBots = isNarrow ? height - 14 : height - 2;
  const rungHeight = Math.min(targetSize.height, Math.floor(rowsForBots / BOTS));
  const ladderRows = 1 + BOTS * rungHeight;
  const isBeside = !isNarrow && height < ladderRows + 15;
  const isBrief = isNarrow || isBeside;
  const ladder = {
    x,
    y: y + Math.min(2, height - ladderRows),
    width: isBeside ? BRIEF_LADDER_WIDTH : width,
    height: ladderRows,
  };
  const left = isBeside ? ladder.width + 1 : 0;
  const column = { x: x + left, width: width - left };
  const bottom = y + height - (height >= 12 ? 2 : 1);
  // The puzzles keep out of the way of a ladder that reaches down to them.
  const across = ladder.y + ladder.height < bottom ? { x, width } : column;
  const puzzleRows = across.width < ONE_ROW_WIDTH ? 2 : 1;
  const puzzles = { ...across, y: bottom - puzzleRows, height: puzzleRows };
  const top = ladder.y + 1 + (isBeside ? 0 : ladderRows + 1);
  const plot = { ...column, y: top, height: puzzles.y - top - (isBrief ? 1 : 2) };
  return { page, ladder, rungHeight, plot, puzzles, isBrief };
}
