import type { Pair } from "@ballpark/core";
import { Equations } from "./equations.ts";
import { MAX_SKILL } from "./position.ts";
import type { Numbering } from "./symmetry.ts";

/** Values end within a hundred times this of the truth, well inside the 1e-9 that makes a tie. */
export const SETTLED = 1e-12;
export const POSITIONS_PER_SLICE = 256;

/** Fills in every position's value to the side to act. It yields after each few milliseconds of work. */
export function* iterate(
  numbering: Numbering,
  values: Float64Array,
  withSkill: boolean,
): Generator<void> {
  const { layouts } = numbering;
  const equations = new Equations(numbering, layouts.length * (withSkill ? 2 : 1));
  for (const stage of withSkill ? skillStages() : [[null]]) {
    equations.clear();
    for (const skill of stage) {
      for (const { p1, p2, ball } of layouts) {
        if (equations.add({ p1, p2, ball, turn: 1, skill }) % POSITIONS_PER_SLICE === 0) yield;
      }
    }
    while (equations.improve(values) >= SETTLED) yield;
  }
}

/** Skill only rises, so each pair of skills can be solved alone once all higher ones are. */
export function* skillStages(): Generator<Pair<number>[]> {
  for (let high = MAX_SKILL; high >= 0; high--) {
    yield [[high, high]];
    for (let low = high - 1; low >= 0; low--)
      yield [
        [high, low],
        [low, high],
      ];
  }
}
