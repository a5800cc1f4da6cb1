import type { Zone } from "@ballpark/golden-goal";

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

/** The direction of a step between neighbouring zones. */
export function directionOf(from: Zone, to: Zone): Direction | undefined {
  return DIRECTIONS.find(({ dx, dy }) => from[0] + dx === to[0] && from[1] + dy === to[1]);
}

export function directionName(from: Zone, to: Zone): string {
  return directionOf(from, to)?.name ?? "";
}

export function stepFrom([x, y]: Zone, { dx, dy }: Direction): Zone {
  return [x + dx, y + dy];
}
