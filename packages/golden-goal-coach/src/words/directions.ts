import type { Seat } from "@ballpark/core";
import type { Zone } from "@ballpark/golden-goal";

/** The way that Player 1 attacks in the picture. Keys and words follow it, and the rules do not. */
export type Heading = "right" | "up" | "down";

export interface Direction {
  readonly dx: number;
  readonly dy: number;
  readonly name: string;
  readonly compass: string;
  readonly arrow: string;
  /** The number pad's key, with Num Lock on and off. */
  readonly digit: string;
  readonly padKey?: string;
}

export const DIRECTIONS: readonly Direction[] = [
  { dx: -1, dy: -1, name: "up-left", compass: "nw", arrow: "↖", digit: "7", padKey: "home" },
  { dx: 0, dy: -1, name: "up", compass: "n", arrow: "↑", digit: "8" },
  { dx: 1, dy: -1, name: "up-right", compass: "ne", arrow: "↗", digit: "9", padKey: "pageup" },
  { dx: -1, dy: 0, name: "left", compass: "w", arrow: "←", digit: "4" },
  { dx: 1, dy: 0, name: "right", compass: "e", arrow: "→", digit: "6" },
  { dx: -1, dy: 1, name: "down-left", compass: "sw", arrow: "↙", digit: "1", padKey: "end" },
  { dx: 0, dy: 1, name: "down", compass: "s", arrow: "↓", digit: "2" },
  { dx: 1, dy: 1, name: "down-right", compass: "se", arrow: "↘", digit: "3", padKey: "pagedown" },
];

/** A zone's column and row in the picture. */
export function placeOf([x, y]: Zone, heading: Heading): Zone {
  if (heading === "right") return [x, y];
  return heading === "up" ? [y, 4 - x] : [2 - y, x];
}

/** The direction of a step between neighbouring zones. */
export function directionOf(
  from: Zone,
  to: Zone,
  heading: Heading = "right",
): Direction | undefined {
  const [start, end] = [placeOf(from, heading), placeOf(to, heading)];
  return DIRECTIONS.find(({ dx, dy }) => start[0] + dx === end[0] && start[1] + dy === end[1]);
}

export function directionName(from: Zone, to: Zone, heading?: Heading): string {
  return directionOf(from, to, heading)?.name ?? "";
}

export function stepFrom([x, y]: Zone, { dx, dy }: Direction, heading: Heading = "right"): Zone {
  if (heading === "right") return [x + dx, y + dy];
  return heading === "up" ? [x - dy, y + dx] : [x + dy, y - dx];
}

const OPPOSITES = { right: "left", up: "down", down: "up" } as const;
const ENDS = {
  right: "on the right",
  left: "on the left",
  up: "at the top",
  down: "at the bottom",
};

/** The way that a side attacks in the picture. */
export function attackOf(seat: Seat, heading: Heading): Heading | "left" {
  return seat === 1 ? heading : OPPOSITES[heading];
}

/** Where the goal that a side attacks is, such as "on the right". */
export function endAttackedBy(seat: Seat, heading: Heading): string {
  return ENDS[attackOf(seat, heading)];
}

/** What three zones across the pitch look like. */
export function rankName(heading: Heading): string {
  return heading === "right" ? "column" : "row";
}
