import type { Pair, Seat, Winner } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { Evidence } from "./evidence.ts";
import { ratings } from "./ratings.ts";
import { pairingsOf } from "./round-robin.ts";
import type { PairTally } from "./score.ts";

/** The games of two bots, from the side of the one with the lower number. */
export interface Pairing {
  readonly bots: Pair<number>;
  readonly games: number;
  readonly wins: Pair<number>;
  readonly draws: number;
  /** Games that each lost by a fault. The other's `wins` include them, unless it forfeited too. */
  readonly forfeits: Pair<number>;
  /** Games that only repeat others, and so have no weight in the `tally`. */
  readonly repeats: number;
  readonly tally: PairTally;
}

/** One bot's line of the table. */
export interface Standing {
  readonly bot: number;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Those of its losses that came of a fault. */
  readonly forfeits: number;
  readonly elo: number;
  /** The 95% interval. */
  readonly eloInterval: Pair<number>;
}

interface Account {
  readonly bots: Pair<number>;
  readonly wins: [number, number];
  readonly forfeits: [number, number];
  readonly evidence: Evidence;
  games: number;
  draws: number;
}

/** The running results of a round robin. It takes the same memory for any number of games. */
export class Standings {
  readonly #bots: number;
  readonly #accounts: ReadonlyMap<string, Account>;

  constructor(bots: number) {
    this.#bots = bots;
    const account = (bots: Pair<number>): Account => {
      const evidence = new Evidence({ isPaired: true });
      return { bots, wins: [0, 0], forfeits: [0, 0], evidence, games: 0, draws: 0 };
    };
    this.#accounts = new Map(pairingsOf(bots).map((pair) => [`${pair}`, account(pair)]));
  }

  /**
   * Counts a game. A pairing's games must come in their order, so that twins find each other.
   * One that both forfeit is a loss for each, and moves no rating. `digest` is for {@link Evidence}.
   */
  add(seats: Pair<number>, winner: Winner, forfeiter?: Seat | "both", digest?: number): void {
    const account = this.#accounts.get(`${Math.min(...seats)},${Math.max(...seats)}`);
    if (!account) throw new RangeError(`There is no pairing of bots ${seats.join(" and ")}`);
    const sideOf = (seat: Seat): 0 | 1 => (ofSeat(seats, seat) === account.bots[0] ? 0 : 1);
    account.games++;
    if (forfeiter === "both") {
      for (const side of [0, 1] as const) account.forfeits[side]++;
      account.evidence.add(undefined);
      return;
    }
    if (winner === "draw") account.draws++;
    else account.wins[sideOf(winner)]++;
    if (forfeiter) account.forfeits[sideOf(forfeiter)]++;
    const points = winner === "draw" ? 0.5 : sideOf(winner) === 0 ? 1 : 0;
    account.evidence.add(points, digest);
  }

  /** Every pairing as it stands. */
  pairings(): Pairing[] {
    return [...this.#accounts.values()].map(({ bots, wins, games, draws, forfeits, evidence }) => {
      const { repeats, tally } = evidence;
      return { bots, games, wins: [...wins], draws, forfeits: [...forfeits], repeats, tally };
    });
  }

  /** Every bot as it stands, the best first. */
  table(): Standing[] {
    const pairings = this.pairings();
    const encounters = pairings.map(({ bots: [first, second], tally }) => ({
      first,
      second,
      tally,
    }));
    return ratings(this.#bots, encounters)
      .map(({ elo, interval }, bot) => ({ ...totalsOf(bot, pairings), elo, eloInterval: interval }))
      .sort((a, b) => Math.round(1000 * (b.elo - a.elo)));
  }
}

function totalsOf(
  bot: number,
  pairings: readonly Pairing[],
): Omit<Standing, "elo" | "eloInterval"> {
  const totals = { bot, games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 };
  for (const { bots, games, wins, draws, forfeits } of pairings) {
    if (!bots.includes(bot)) continue;
    const own = bots[0] === bot ? 0 : 1;
    totals.games += games;
    totals.wins += wins[own];
    totals.draws += draws;
    totals.losses += games - draws - wins[own];
    totals.forfeits += forfeits[own];
  }
  return totals;
}
