import type { Pair } from "@ballpark/core";

/** One game of a round robin. */
export interface Fixture {
  /** The number of the bot in each seat, from 0. */
  readonly seats: Pair<number>;
  /** Which of its pairing's pairs of games it belongs to, from 0. */
  readonly round: number;
  /** Both games of a pair have the same seed, with the seats swapped, unless the game has secrets. */
  readonly seed: string;
}

/** Every two of so many bots, the lower number first. */
export function pairingsOf(bots: number): Pair<number>[] {
  const numbers = Array.from({ length: bots }, (_, number) => number);
  return numbers.flatMap((a) => numbers.slice(a + 1).map((b): Pair<number> => [a, b]));
}

/**
 * The games of a round robin, without end, by their number from 0. Every pairing has one game before
 * any has another, so it can be stopped or extended at any point. With `hasSecrets` no seed
 * comes twice, as a bot could remember the hand that its opponent gets next.
 */
export function roundRobin(
  bots: number,
  seed: string,
  { hasSecrets = false }: { readonly hasSecrets?: boolean | undefined } = {},
): (game: number) => Fixture {
  const pairings = pairingsOf(bots);
  if (pairings.length === 0) throw new RangeError(`A round robin needs two bots, not ${bots}`);
  return (game) => {
    const [a, b] = pairings[game % pairings.length] as Pair<number>;
    const meeting = Math.floor(game / pairings.length);
    const round = Math.floor(meeting / 2);
    return {
      seats: meeting % 2 === 0 ? [a, b] : [b, a],
      round,
      seed: `${seed}/${a}v${b}/${hasSecrets ? meeting : round}`,
    };
  };
}
