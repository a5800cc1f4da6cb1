import type { Contestant } from "@ballpark/arena";
import type { Seat } from "@ballpark/core";
import { type Action, type GoldenGoalState, goldenGoal, legalActions } from "@ballpark/golden-goal";
import { Random } from "@ballpark/rng-clock";
import type { GoldenGoal } from "../rules.ts";
import { BOT_ACTION_LIMIT } from "../rules.ts";
import type { Pacer } from "./pacer.ts";
import type { Question } from "./survey.ts";

/** So that a bot which settles on a plan as each game starts shows all its plans. */
const QUESTIONS_PER_GAME = 50;

/**
 * Puts questions to a bot, which sees them as drawn games that jump from position to position.
 * Their order, the seeds and the count of actions keep changing, so a bot that heeds any of them
 * gives itself away.
 */
export class Interview {
  /** How many answers it has had. */
  samples = 0;
  /** How many it expects in all. */
  planned = 0;
  readonly #bot: Contestant<GoldenGoal>;
  readonly #seed: string;
  readonly #pacer: Pacer;
  readonly #random: Random;
  #games = 0;

  constructor(bot: Contestant<GoldenGoal>, seed: string, pacer: Pacer) {
    this.#bot = bot;
    this.#seed = seed;
    this.#pacer = pacer;
    this.#random = new Random(seed, "interview");
  }

  /** Asks each question so many times, never twice in a game, and adds the answers to its weights. */
  async ask(times: ReadonlyMap<Question, number>): Promise<void> {
    for (const seat of [1, 2] as const) {
      let due = [...times].filter(([{ state }, count]) => state.turn === seat && count > 0);
      for (let round = 1; due.length > 0; round++) {
        const questions = this.#shuffled(due.map(([question]) => question));
        for (let first = 0; first < questions.length; first += QUESTIONS_PER_GAME)
          await this.#game(seat, questions.slice(first, first + QUESTIONS_PER_GAME));
        due = due.filter(([, count]) => count > round);
      }
    }
  }

  async #game(seat: Seat, questions: readonly Question[]): Promise<void> {
    const seed = `${this.#seed}/${this.#games++}`;
    const random = new Random(seed, "bot");
    this.#bot.start?.({ game: goldenGoal.id, seat, seed });
    // A bot in another process gets them all at once, which is much quicker than a round trip each.
    const awaited: Promise<void>[] = [];
    for (const { state, weights } of questions) {
      const legal = legalActions(state);
      const note = (answer: Action): void => {
        const index = legal.indexOf(answer);
        weights[index] = (weights[index] as number) + 1;
        this.#pacer.show("answers", ++this.samples, this.planned);
      };
      const answer = this.#bot.act({ state: this.#anyTime(state), seat, legal, random });
      if (typeof answer === "string") {
        note(answer);
        await this.#pacer.rest();
      } else {
        awaited.push(answer.then(note));
      }
    }
    await Promise.all(awaited);
    this.#bot.end?.("draw");
  }

  /** The position in a match between bots: about half the time at once, and now and then late. */
  #anyTime(state: GoldenGoalState): GoldenGoalState {
    const delay = Math.floor((BOT_ACTION_LIMIT - state.actions) * this.#random.float() ** 10);
    const kickoff = delay === 0 ? state.config.kickoff : this.#random.pick([1, 2] as const);
    const config = { ...state.config, kickoff, maxActions: BOT_ACTION_LIMIT };
    return { ...state, config, actions: state.actions + delay };
  }

  #shuffled<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.#random.int(0, last);
      [items[last], items[other]] = [items[other] as T, items[last] as T];
    }
    return items;
  }
}
