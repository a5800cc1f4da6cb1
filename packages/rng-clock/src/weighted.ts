/** Anything with a weight: a finite number, zero or more. */
export interface Weighted {
  readonly weight: number;
}

/** The item that a roll in [0, 1) selects, when each is as likely as its weight. */
export function pickWeighted<T extends Weighted>(items: readonly T[], roll: number): T {
  if (!(roll >= 0 && roll < 1)) throw new RangeError(`A roll must be in [0, 1), not ${roll}`);
  let total = 0;
  for (const { weight } of items) {
    if (!(weight >= 0 && weight < Infinity)) {
      throw new RangeError(`A weight must be finite and not negative, not ${weight}`);
    }
    total += weight;
  }
  const target = roll * total;
  let reached = 0;
  for (const item of items) {
    reached += item.weight;
    if (target < reached) return item;
  }
  throw new RangeError("Cannot pick: no item has a weight above zero");
}
