import type { Position } from "@ballpark/golden-goal";

/** A position as the flags of `ballpark analyze`. */
export function positionFlags({ p1, p2, ball, turn, skill }: Position): string {
  return `--p1 ${p1} --p2 ${p2} --ball ${ball} --turn ${turn}${skill ? ` --skill ${skill}` : ""}`;
}
