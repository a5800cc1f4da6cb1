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
 * comes twice, as a bot could remember the hand that its opponent gets next. With `ids`, one for
 * each bot, a pairing's dice and seats go by those, and not by where its bots stand in the list.
 */
export function roundRobin(
  bots: number,
  seed: string,
  {
    hasSecrets = false,
    ids = [],
  }: {
    readonly hasSecrets?: boolean | undefined;
    readonly ids?: readonly (number | string)[] | undefined;
  } = {},
): (game: number) => Fixture {
  // Padded, numbers sort as text does.
  const sortKey = (bot: number): string => JSON.stringify(ids[bot] ?? bot).padStart(9);
  const pairings = pairingsOf(bots).map(([a, b]) => {
    const pair: Pair<number> = sortKey(a) < sortKey(b) ? [a, b] : [b, a];
    return { pair, label: pair.map((bot) => JSON.stringify(ids[bot] ?? bot)).join("v") };
  });
  if (pairings.length === 0) throw new RangeError(`A round robin needs two bots, not ${bots}`);
  return (game) => {
    const { pair, label } = pairings[game % pairings.length] as (typeof pairings)[number];
    const meeting = Math.floor(game / pairings.length);
    const round = Math.floor(meeting / 2);
    return {
      seats: meeting % 2 === 0 ? pair : [pair[1], pair[0]],
      round,
      seed: `${seed}/${label}/${hasSecrets ? meeting : round}`,
    };
  };
}
