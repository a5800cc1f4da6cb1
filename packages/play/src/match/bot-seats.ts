import type { Contestant } from "@ballpark/arena";
import { openingOf } from "@ballpark/arena/host";
import type { Game, InputOf, MatchOf, Pair, Seat } from "@ballpark/core";
import { botRandom, botView, ofSeat } from "@ballpark/core";
import type { Random, Time } from "@ballpark/rng-clock";
import type { RecordedMatch } from "./recorded-match.ts";

/** The seats of a match that bots have. A bot may answer at once, or from another process. */
export class BotSeats<G extends Game = Game> {
  readonly #match: MatchOf<G>;
  readonly #time: Time;
  readonly #onAnswer: () => void;
  readonly #bots = new Map<Seat, Contestant<G>>();
  readonly #realTimeStreams: Pair<Random>;
  readonly #unwatch: () => void;
  /** For the step at hand. A late answer goes into the map of its own step, and so is dropped. */
  #answers = new Map<Seat, InputOf<G>>();
  #thinker: Contestant<G> | undefined;

  /** `onAnswer` is called when an answer has come that was not there at once. */
  constructor({ match, setup }: RecordedMatch<G>, time: Time, onAnswer: () => void) {
    this.#match = match;
    this.#time = time;
    this.#onAnswer = onAnswer;
    const first = botRandom(match, "bot", match.steps);
    // A stream that both share would tell each what the other has drawn.
    const second = match.game.view ? botRandom(match, "second bot", match.steps) : first;
    this.#realTimeStreams = [first, second];
    for (const seat of [1, 2] as const) {
      const bot = ofSeat(setup.participants, seat).bot as Contestant<G> | undefined;
      if (bot) this.#bots.set(seat, bot);
    }
    let isTold = false;
    const follow = (): void => {
      const { winner } = match;
      this.#answers = new Map();
      // A take-back can reopen a match that has ended, which is a new game to a bot.
      if (isTold === (winner === null)) return;
      isTold = winner === null;
      for (const [seat, bot] of this.#bots) {
        if (winner === null) bot.start?.(openingOf(match, seat));
        else bot.end?.(winner);
      }
      if (winner !== null) this.#dropThinker();
    };
    follow();
    this.#unwatch = match.watch({ onStep: follow, onRestore: follow });
  }

  get isThinking(): boolean {
    return this.#thinker !== undefined;
  }

  has(seat: Seat): boolean {
    return this.#bots.has(seat);
  }

  /** The inputs of the bots among these seats, for this step. Gives nothing while one is still thinking. */
  ask(seats: readonly Seat[]): ReadonlyMap<Seat, InputOf<G>> | undefined {
    const { game, state, steps } = this.#match;
    if (this.#thinker) return undefined;
    for (const [seat, bot] of this.#bots) {
      if (!seats.includes(seat) || this.#answers.has(seat)) continue;
      // In turns each step has a stream of its own, so that a bot answers the same way after a take-back.
      const random = game.realTime
        ? ofSeat(this.#realTimeStreams, seat)
        : botRandom(this.#match, "bot", seat, steps);
      const answer = bot.act(botView(game, state, seat, random));
      if (typeof answer !== "string") return this.#await(bot, seat, answer);
      this.#answers.set(seat, answer);
    }
    return this.#answers;
  }

  close(): void {
    this.#unwatch();
    this.#dropThinker();
  }

  /** It may never answer, and must not hold up its next game. */
  #dropThinker(): void {
    void this.#thinker?.close?.();
    this.#thinker = undefined;
  }

  #await(bot: Contestant<G>, seat: Seat, answer: Promise<InputOf<G>>): undefined {
    const answers = this.#answers;
    this.#thinker = bot;
    answer
      .then((input) => {
        if (!this.#thinker) return;
        this.#thinker = undefined;
        answers.set(seat, input);
        this.#onAnswer();
      })
      // From a timer, it goes where every other error of play does.
      .catch((error) =>
        this.#time.after(0, () => {
          throw error;
        }),
      );
  }
}
