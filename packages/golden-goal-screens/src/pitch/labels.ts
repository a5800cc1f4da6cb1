// Where words go in a zone, so that none touches a line, a piece or another word.
import type { CellBuffer, Point, Rect, Style } from "@ballpark/ascii-renderer";
import type { Zone } from "@ballpark/golden-goal";
import type { PitchLayout } from "./pitch-layout.ts";

/** The widest label of a move, "[8]best", and of a kick, "k kick weak". */
export const LABEL_WIDTHS = { move: 7, kick: 11 } as const;

/** A tall zone leaves its first and last row to lines. */
export function labelInset({ zoneHeight }: PitchLayout): number {
  return zoneHeight >= 7 ? 1 : 0;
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
  return {
    x: x + (hasCornerLabels(layout) ? 2 : Math.ceil((width - length) / 2)),
    y: edge === "top" ? y + inset : y + height - 1 - inset,
  };
}

/** Writes labels where there is still room, so the most important go first. */
export class Labels {
  readonly #cells: CellBuffer;
  readonly #taken: Rect[];

  constructor(cells: CellBuffer, taken: readonly Rect[]) {
    this.#cells = cells;
    this.#taken = [...taken];
  }

  keepClear(rect: Rect): void {
    this.#taken.push(rect);
  }

  /** Writes at the first of the spots that is free, and gives that spot. */
  write(text: string, style: Style, spots: readonly Point[]): Point | undefined {
    const spot = spots.find(({ x, y }) =>
      this.#taken.every(
        (rect) =>
          y < rect.y ||
          y >= rect.y + rect.height ||
          x + text.length <= rect.x ||
          x >= rect.x + rect.width,
      ),
    );
    if (!spot) return undefined;
    this.#cells.text(spot.x, spot.y, text, style);
    this.keepClear({ x: spot.x - 1, y: spot.y, width: text.length + 2, height: 1 });
    return spot;
  }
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
