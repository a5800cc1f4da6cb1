import type { Contestant } from "@ballpark/arena";
import { openingOf } from "@ballpark/arena/host";
import type { Inputs, Seat, Winner } from "@ballpark/core";
import { botRandom, botView, chanceOf, ofSeat, otherSeat, viewOf } from "@ballpark/core";
import { PluginError } from "@ballpark/plugin";
import type { Dice, Random } from "@ballpark/rng-clock";
import type { Terms } from "./terms.ts";

const MOST_UNPLAYED = 1000;
const NONE: readonly string[] = [];

/** A game that has ended in the latest step. */
export interface Ending {
  readonly state: unknown;
  readonly winner: Winner;
  readonly isCutOff: boolean;
  /** The caller's seat in it, or its first. */
  readonly seat: Seat;
}

/** There is a promise only if the opponent is in another process. Otherwise it would cost more than the step. */
type Work = Promise<void> | undefined;

/** One place in the batch, where game follows game. Its inputs come checked, so it spares the cost of a `Match`. */
export class Table {
  /** The caller's seat, or its first. */
  seat: Seat = 1;
  state: unknown;
  /** What the latest step has earned that seat. The other's is the opposite. */
  reward = 0;
  ending: Ending | undefined;
  readonly opponent: Contestant | undefined;
  readonly #terms: Terms;
  readonly #seed: string;
  /** It starts at the table's index, so that a batch has every mix of seat and first turn at once. */
  #round: number;
  #dice!: Pick<Dice, "roll">;
  #random!: Random;
  #steps = 0;
  /** Steps without the referee's calls. The match's clock goes by them. */
  #played = 0;
  #paid = 0;
  /** Games in a row in which the caller has not acted, this one included. */
  #unplayed = 0;
  /** The caller's inputs, and for how many more steps they are held. */
  #p1: string | undefined;
  #p2: string | undefined;
  #held = 0;

  constructor(terms: Terms, seed: string, index: number, opponent: Contestant | undefined) {
    this.#terms = terms;
    this.#seed = `${seed}/${index}/`;
    // Seeds 1, 2, 3 and 4 take those turns too, for a trainer that gives each game a seed of its own.
    this.#round = index + ((Number(seed) - 1) & 3);
    this.opponent = opponent;
    this.#begin();
  }

  /** None for a seat that is not to act. */
  legal(seat: Seat): readonly string[] {
    const { game } = this.#terms;
    return isAmong(game.seats(this.state), seat) ? game.legal(this.state, seat) : NONE;
  }

  observe(state: unknown, seat: Seat): readonly number[] {
    const { game, observe, observationSize, source } = this.#terms;
    const numbers = observe(viewOf(game, state, seat), seat);
    if (numbers.length === observationSize) return numbers;
    throw new PluginError(
      source,
      `observe gave ${observationSize} numbers, and then ${numbers.length}. It must always give as many`,
    );
  }

  /** Goes to the caller's first turn: of this game if it has not acted yet, or else of a new one. */
  reset(): Work {
    if (this.#unplayed === 0) {
      this.opponent?.end?.("draw");
      this.#begin();
    }
    return this.step(undefined, undefined);
  }

  /** Plays the caller's inputs, if there are any, and on to its next turn. */
  step(p1: string | undefined, p2: string | undefined): Work {
    this.reward = 0;
    this.ending = undefined;
    if (p1 !== undefined || p2 !== undefined) {
      this.#p1 = p1;
      this.#p2 = p2;
      this.#held = this.#terms.frameSkip;
      this.#unplayed = 0;
    }
    return this.#advance();
  }

  #begin(): void {
    const { game, configs, seating } = this.#terms;
    if (++this.#unplayed > MOST_UNPLAYED)
      throw new Error(`${MOST_UNPLAYED} games in a row were over before your first turn.`);
    const round = this.#round++;
    const alternates = seating === "alternate";
    // Otherwise a seat that alternates would always start.
    const config = configs[(alternates ? round >> 1 : round) % 2];
    this.seat = seating === 2 || (alternates && round % 2 === 1) ? 2 : 1;
    const match = { game, seed: this.#seed + round };
    const { dice, deal } = chanceOf(game, match.seed);
    this.state = game.start(config, deal);
    this.#dice = dice;
    this.#random = botRandom(match, "bot");
    this.#steps = this.#played = this.#held = 0;
    this.#paid = game.view ? 0 : this.#worth(null);
    this.opponent?.start?.(openingOf(match, otherSeat(this.seat)));
  }

  #advance(): Work {
    const { game, maxSteps, rowsPerGame } = this.#terms;
    for (;;) {
      const { state } = this;
      const winner = game.winner(state);
      if (winner !== null || this.#steps >= maxSteps) {
        this.#end(winner);
        continue;
      }
      const playedMs = (this.#played * 1000) / game.stepsPerSecond;
      const call = game.dueCall?.(state, { playedMs, waitedMs: 0 });
      if (call !== undefined) {
        this.#take({ call });
        continue;
      }
      const seats = game.seats(state);
      if (this.#held === 0 && (rowsPerGame === 2 || isAmong(seats, this.seat))) {
        // Points may tell of a secret.
        if (!game.view) this.#pay(null);
        return;
      }
      const other = otherSeat(this.seat);
      const reply = isAmong(seats, other)
        ? this.opponent?.act(botView(game, state, other, this.#random))
        : undefined;
      if (typeof reply === "object")
        return reply.then((input) => {
          this.#play(seats, input);
          return this.#advance();
        });
      this.#play(seats, reply);
    }
  }

  #play(seats: readonly Seat[], reply: string | undefined): void {
    const p1 = isAmong(seats, 1) ? this.#inputOf(1, reply) : undefined;
    const p2 = isAmong(seats, 2) ? this.#inputOf(2, reply) : undefined;
    this.#take({ p1, p2 });
    this.#played++;
    if (this.#held > 0) this.#held--;
  }

  #take(inputs: Inputs): void {
    this.state = this.#terms.game.step(this.state, inputs, this.#dice.roll(this.#steps++)).state;
  }

  #inputOf(seat: Seat, reply: string | undefined): string | undefined {
    if (this.opponent && seat !== this.seat) return reply;
    const input = seat === 1 ? this.#p1 : this.#p2;
    if (!this.#terms.game.realTime) return input;
    const legal = this.legal(seat);
    return input !== undefined && legal.includes(input) ? input : legal[0];
  }

  #end(result: Winner | null): void {
    const { state } = this;
    const winner = result ?? "draw";
    if (this.#unplayed === 0) {
      const isCutOff = result === null || this.#terms.game.isCutOff?.(state) === true;
      this.#pay(winner);
      this.ending = { state, winner, isCutOff, seat: this.seat };
    }
    this.opponent?.end?.(winner);
    this.#begin();
  }

  /** What comes before the caller's first action is not of its doing. */
  #pay(winner: Winner | null): void {
    const worth = this.#worth(winner);
    if (this.#unplayed === 0) this.reward = worth - this.#paid;
    this.#paid = worth;
  }

  /** What the game so far is worth to the caller. */
  #worth(winner: Winner | null): number {
    const { game, paysPoints } = this.#terms;
    const score = paysPoints && game.score?.(this.state);
    if (score) return ofSeat(score, this.seat) - ofSeat(score, otherSeat(this.seat));
    if (winner === null || winner === "draw") return 0;
    return winner === this.seat ? 1 : -1;
  }
}

/** Quicker than `includes`. */
function isAmong(seats: readonly Seat[], seat: Seat): boolean {
  return seats.length === 2 || seats[0] === seat;
}
