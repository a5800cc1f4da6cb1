import { ZONES, zoneIndex } from "./field.ts";
import { MAX_SKILL, type Position } from "./position.ts";

const LEVELS = MAX_SKILL + 1;
const COUNT = ZONES.length;

/** How many positions there are. */
export function positionCount(withSkill: boolean): number {
  return 2 * COUNT * COUNT * COUNT * (withSkill ? LEVELS * LEVELS : 1);
}

/** A number below {@link positionCount} that no other position has, not even a mirror image. */
export function numberOf({ p1, p2, ball, turn, skill }: Position): number {
  const layer = 2 * (skill ? skill[0] * LEVELS + skill[1] : 0) + turn - 1;
  return ((layer * COUNT + zoneIndex(p1)) * COUNT + zoneIndex(p2)) * COUNT + zoneIndex(ball);
}
