// The match as numbers for a learner. Seat 2 sees the field mirrored, so both attack to the right.
import type { Seat } from "@ballpark/core";
import { COLUMNS, namesWhere, ROWS, ZONES, zoneName } from "./field.ts";
import { type Action, MAX_SKILL } from "./position.ts";
import type { GoldenGoalState } from "./state.ts";

const LAST_X = COLUMNS - 1;
const LAST_Y = ROWS - 1;
const LARGEST_LEAD = 5;
const NAMES = namesWhere(() => true);

export const INPUTS: readonly Action[] = [...NAMES, "kick"];

// Taken from `NAMES`, whose strings are the quick ones to compare.
export const MIRRORED_INPUTS: readonly Action[] = [
  ...ZONES.flatMap(([x, y]) => NAMES.filter((name) => name === zoneName([LAST_X - x, y]))),
  "kick",
];

export function observe(state: GoldenGoalState, seat: Seat): number[] {
  const { p1, p2, ball, skill, score } = state;
  const own = seat === 1 ? p1 : p2;
  const other = seat === 1 ? p2 : p1;
  const home = seat === 1 ? 0 : LAST_X;
  const lead = seat === 1 ? score[0] - score[1] : score[1] - score[0];
  return [
    Math.abs(own[0] - home) / LAST_X,
    own[1] / LAST_Y,
    Math.abs(other[0] - home) / LAST_X,
    other[1] / LAST_Y,
    Math.abs(ball[0] - home) / LAST_X,
    ball[1] / LAST_Y,
    state.turn === seat ? 1 : 0,
    skill ? (skill[seat - 1] as number) / MAX_SKILL : 0,
    skill ? (skill[2 - seat] as number) / MAX_SKILL : 0,
    Math.max(-1, Math.min(1, lead / LARGEST_LEAD)),
    // Between bots, an action takes a second.
    state.suddenDeath ? 0 : Math.max(0, 1 - state.actions / state.config.seconds),
  ];
}
