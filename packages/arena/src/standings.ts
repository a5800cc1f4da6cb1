import type { Pair, Seat, Winner } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { ratings } from "./ratings.ts";
import { pairingsOf } from "./round-robin.ts";
import { PairTally, type Points } from "./tally.ts";

/** The games of two bots, from the side of the one with the lower number. */
export interface Pairing {
  readonly bots: Pair<number>;
  readonly wins: Pair<number>;
  readonly draws: number;
  /** Games that each lost by a fault. The other's `wins` include them. */
  readonly forfeits: Pair<number>;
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
  readonly whole: PairTally;
  draws: number;
  /** The first game of a pair, until its twin comes. */
  waiting: Points | undefined;
}

/** The running results of a round robin. It takes the same memory for any number of games. */
export class Standings {
  readonly #bots: number;
  readonly #accounts: ReadonlyMap<string, Account>;

  constructor(bots: number) {
    this.#bots = bots;
    const account = (bots: Pair<number>): Account => {
      const whole = new PairTally();
      return { bots, wins: [0, 0], forfeits: [0, 0], whole, draws: 0, waiting: undefined };
    };
    this.#accounts = new Map(pairingsOf(bots).map((pair) => [`${pair}`, account(pair)]));
  }

  /** Counts a game. A pairing's games must come in their order, so that twins find each other. */
  add(seats: Pair<number>, winner: Winner, forfeiter?: Seat): void {
    const account = this.#accounts.get(`${Math.min(...seats)},${Math.max(...seats)}`);
    if (!account) throw new RangeError(`There is no pairing of bots ${seats.join(" and ")}`);
    const sideOf = (seat: Seat): 0 | 1 => (ofSeat(seats, seat) === account.bots[0] ? 0 : 1);
    if (winner === "draw") account.draws++;
    else account.wins[sideOf(winner)]++;
    if (forfeiter) account.forfeits[sideOf(forfeiter)]++;
    const points = winner === "draw" ? 0.5 : sideOf(winner) === 0 ? 1 : 0;
    if (account.waiting !== undefined) account.whole.add(account.waiting, points);
    account.waiting = account.waiting === undefined ? points : undefined;
  }

  /** Every pairing as it stands. */
  pairings(): Pairing[] {
    return [...this.#accounts.values()].map(({ bots, wins, draws, forfeits, whole, waiting }) => {
      const tally = new PairTally();
      Object.assign(tally.pairs, whole.pairs);
      if (waiting !== undefined) tally.add(waiting);
      return { bots, wins: [...wins], draws, forfeits: [...forfeits], tally };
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
  for (const { bots, wins, draws, forfeits } of pairings.filter(({ bots }) => bots.includes(bot))) {
    const [own, other] = bots[0] === bot ? ([0, 1] as const) : ([1, 0] as const);
    totals.games += wins[0] + wins[1] + draws;
    totals.wins += wins[own];
    totals.draws += draws;
    totals.losses += wins[other];
    totals.forfeits += forfeits[own];
  }
  return totals;
}
