import { choleskySolver, dot, moved, type Vector } from "./matrix.ts";
import type { Sample } from "./score.ts";

/** Strengths are in log-odds, and this many Elo make one. */
export const ELO_PER_UNIT = 400 / Math.LN10;

/** The prior is a normal distribution, 800 Elo wide. It keeps strengths finite, and their mean 0. */
export const PRIOR_PRECISION = (ELO_PER_UNIT / 800) ** 2;

const MAX_ROUNDS = 100;
const CLOSE_ENOUGH = 1e-9;

/** All the games of two bots, from the side of the first. */
export interface Pairing extends Sample {
  readonly first: number;
  readonly second: number;
}

/** How much the first bot's value exceeds the second's. */
export function lead(values: Vector, { first, second }: Pairing): number {
  return (values[first] as number) - (values[second] as number);
}

export function expectedScore(strengths: Vector, pairing: Pairing): number {
  return 1 / (1 + Math.exp(-lead(strengths, pairing)));
}

/** Minus the log of the likelihood and the prior, in the model of Bradley and Terry. It is convex. */
export function costOf(strengths: Vector, pairings: readonly Pairing[]): number {
  let cost = (PRIOR_PRECISION * dot(strengths, strengths)) / 2;
  for (const pairing of pairings) {
    const gap = lead(strengths, pairing);
    const upsets = gap > 0 ? 1 - pairing.mean : pairing.mean;
    cost += pairing.games * (Math.log1p(Math.exp(-Math.abs(gap))) + upsets * Math.abs(gap));
  }
  return cost;
}

/** The cost's first derivatives, and division by its second. */
export function shapeAt(
  strengths: Vector,
  pairings: readonly Pairing[],
): { slopes: Vector; divide: (vector: Vector) => Vector } {
  const slopes = strengths.map((strength) => PRIOR_PRECISION * strength);
  const bends = strengths.map((_, i) => strengths.map((_, j) => (i === j ? PRIOR_PRECISION : 0)));
  const addAcross = (row: number[], { first, second }: Pairing, amount: number): void => {
    row[first] = (row[first] as number) + amount;
    row[second] = (row[second] as number) - amount;
  };
  for (const pairing of pairings) {
    const expected = expectedScore(strengths, pairing);
    const bend = pairing.games * expected * (1 - expected);
    addAcross(slopes, pairing, pairing.games * (expected - pairing.mean));
    addAcross(bends[pairing.first] as number[], pairing, bend);
    addAcross(bends[pairing.second] as number[], pairing, -bend);
  }
  return { slopes, divide: choleskySolver(bends) };
}

/** The strengths of least cost, by Newton's method. With `held`, their product with it is kept. */
export function fitStrengths(start: Vector, pairings: readonly Pairing[], held?: Vector): Vector {
  let strengths = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const { slopes, divide } = shapeAt(strengths, pairings);
    let way = divide(slopes);
    if (held) {
      const across = divide(held);
      way = moved(way, across, -dot(held, way) / dot(held, across));
    }
    // A whole step overshoots where a lopsided pairing makes the cost nearly straight.
    const stride = Math.min(1, 0.5 / Math.max(...way.map(Math.abs)));
    strengths = moved(strengths, way, -stride);
    if (dot(slopes, way) < CLOSE_ENOUGH) break;
  }
  return strengths;
}
