// The field looks the same upside down, and the same to both sides from their own end.
// So the solver numbers positions as the side to act sees them, which leaves about a quarter.
import type { Pair } from "@ballpark/core";
import { COLUMNS, ROWS, ZONES, type Zone, zoneIndex } from "./field.ts";
import { MAX_SKILL, type Position } from "./position.ts";

/** Where the players and the ball are, with Player 1 to act. */
type Layout = Pick<Position, "p1" | "p2" | "ball">;

const COUNT = ZONES.length;

/** The numbering of all positions that are really different. */
export class Numbering {
  /** One of each pair of layouts that are each other upside down. */
  readonly layouts: Layout[] = [];
  readonly #slots = new Int16Array(COUNT * COUNT * COUNT);

  constructor() {
    const flipped = ZONES.map(([x, y]) => zoneIndex([x, ROWS - 1 - y]));
    ZONES.forEach((p1, a) => {
      ZONES.forEach((p2, b) => {
        const twins = ((flipped[a] as number) * COUNT + (flipped[b] as number)) * COUNT;
        ZONES.forEach((ball, c) => {
          const key = (a * COUNT + b) * COUNT + c;
          const twin = twins + (flipped[c] as number);
          this.#slots[key] =
            twin < key ? (this.#slots[twin] as number) : this.layouts.push({ p1, p2, ball }) - 1;
        });
      });
    });
  }

  /** How many numbers there are. */
  size(withSkill: boolean): number {
    return this.layouts.length * (withSkill ? (MAX_SKILL + 1) * (MAX_SKILL + 1) : 1);
  }

  /** The number that a position shares with its mirror images. */
  numberOf({ p1, p2, ball, turn, skill }: Position): number {
    const key =
      turn === 1
        ? (zoneIndex(p1) * COUNT + zoneIndex(p2)) * COUNT + zoneIndex(ball)
        : (mirrored(p2) * COUNT + mirrored(p1)) * COUNT + mirrored(ball);
    return (skill ? layerOf(skill, turn) : 0) * this.layouts.length + (this.#slots[key] as number);
  }
}

function mirrored(zone: Zone): number {
  return (COLUMNS - 1 - zone[0]) * ROWS + zone[1];
}

function layerOf(skill: Pair<number>, turn: number): number {
  return turn === 1 ? skill[0] * (MAX_SKILL + 1) + skill[1] : skill[1] * (MAX_SKILL + 1) + skill[0];
}
