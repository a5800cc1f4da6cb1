// Where words go in a zone, so that none touches a line, a piece or another word.
import type { CellBuffer, Point, Rect, Style } from "@ballpark/ascii-renderer";
import type { Zone } from "@ballpark/golden-goal";
import type { PitchLayout } from "./pitch-layout.ts";

/** The widest label of an action: "k kick weak", or in a narrow zone "kick weak". */
export function widestLabel({ zoneWidth }: PitchLayout): 9 | 11 {
  return zoneWidth >= 16 ? 11 : 9;
}

/** A tall zone leaves its first and last row to lines. */
export function labelInset({ zoneHeight }: PitchLayout): number {
  return zoneHeight >= 8 ? 1 : 0;
}

/** Whether labels fit into the left half of a zone, clear of the halfway line. Else they are centred. */
export function hasCornerLabels({ zoneWidth, zoneHeight }: PitchLayout): boolean {
  return zoneWidth >= 30 && zoneHeight >= 12;
}

/** Where a label of so many cells starts, at the top or the bottom of a zone. */
export function labelSpot(
  layout: PitchLayout,
  zone: Zone,
  edge: "top" | "bottom",
  length: number,
): Point {
  const { x, y, width, height } = layout.rectOf(zone);
  const inset = labelInset(layout);
  // A name stands over the ball, between the two players.
  const centre = (edge === "top" ? Math.floor : Math.ceil)((width - length) / 2);
  return {
    x: x + (hasCornerLabels(layout) ? 2 : centre),
    y: edge === "top" ? y + inset : y + height - 1 - inset,
  };
}

/** Writes labels where there is still room, so the most important go first. */
export class Labels {
  readonly #cells: CellBuffer;
  readonly #taken: Rect[];
  readonly #passing: readonly Rect[];

  /** A word keeps its place while something passes over it, and is hidden whole. */
  constructor(cells: CellBuffer, taken: readonly Rect[], passing: readonly Rect[]) {
    this.#passing = passing;
    this.#cells = cells;
    this.#taken = [...taken];
  }

  keepClear(rect: Rect): void {
    this.#taken.push(rect);
  }

  /** Writes at the first of the spots that is free, and gives that spot. */
  write(text: string, style: Style, spots: readonly Point[]): Point | undefined {
    const spot = spots.find((each) => isFree(this.#taken, each, text.length));
    if (!spot) return undefined;
    const { x, y } = spot;
    // Where the centre circle comes close, it gives way.
    for (const side of [x - 1, x + text.length])
      if (isFree(this.#taken, { x: side, y }, 1)) this.#cells.text(side, y, " ");
    if (isFree(this.#passing, spot, text.length)) this.#cells.text(x, y, text, style);
    this.keepClear({ x: x - 1, y, width: text.length + 2, height: 1 });
    return spot;
  }
}

function isFree(taken: readonly Rect[], { x, y }: Point, length: number): boolean {
  return taken.every(
    (rect) =>
      y < rect.y || y >= rect.y + rect.height || x + length <= rect.x || x >= rect.x + rect.width,
  );
}

/** Spots on the row through the middle of a zone: in its centre, and then ever further out. */
export function middleSpots(layout: PitchLayout, zone: Zone, length: number): Point[] {
  const { x, y, width, height } = layout.rectOf(zone);
  // In a low zone that row begins with the zone's name.
  const centre = Math.floor((width + (height > 2 ? 0 : 4) - length) / 2);
  return Array.from({ length: width - length }, (_, index) => index + 1)
    .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre))
    .map((offset) => ({ x: x + offset, y: y + Math.floor((height - 1) / 2) }));
}
