import { Dice, Random } from "@ballpark/rng-clock";
import type { Game, Inputs, Step, Winner } from "./game.ts";
import { whyIllegal } from "./legality.ts";
import { Dealer, oneWay } from "./one-way.ts";
import { otherSeat, resigningSeat } from "./seat.ts";

const STEP_LIMIT = "step-limit";

/** One step of a match as it is recorded. */
export interface Move<Input extends string = string> extends Inputs<Input> {
  /** Milliseconds of play when it was made. Real-time games count steps instead. */
  readonly at?: number | undefined;
  /** A key for this step's roll, in place of the match's seed. */
  readonly key?: string | undefined;
}

/** A point in a match that it can be put back to. */
export interface Snapshot<State = unknown> {
  readonly state: State;
  readonly steps: number;
  /** The result, if the state does not tell it: see {@link Game.resignable} and {@link Match.callDraw}. */
  readonly winner?: Winner;
}

/** Someone who follows a match. */
export interface MatchWatcher<State = unknown, Input extends string = string, Event = unknown> {
  /** Called after each step, with the state that it started from. */
  onStep?(move: Move<Input>, step: Step<State, Event>, before: State): void;
  /** Called after the match has been put back to a snapshot. */
  onRestore?(): void;
}

/** All the chance of a match: the rolls by their steps' numbers, and the stream that `start` gets. */
export function chanceOf(
  game: Pick<Game, "view">,
  seed: string,
): { readonly dice: Pick<Dice, "roll">; readonly deal: Random } {
  if (!game.view) return { dice: new Dice(seed), deal: new Random(seed, "deal") };
  return { dice: { roll: (at) => oneWay(seed, "roll", at).float() }, deal: new Dealer(seed) };
}

/** A game being played: it checks each move, rolls the dice and holds the state. */
export class Match<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** The rules. */
  readonly game: Game<Config, State, Input, Event>;
  /** The config, with its defaults filled in. */
  readonly config: Config;
  /** The key of the match's rolls. */
  readonly seed: string;
  readonly #dice: Pick<Dice, "roll">;
  #watchers: readonly MatchWatcher<State, Input, Event>[] = [];
  #state: State;
  #steps = 0;
  /** A result that the rules know nothing of. */
  #verdict: Winner | undefined;

  /** Starts a match. The same config, seed and moves always give the same match. */
  constructor(game: Game<Config, State, Input, Event>, config: Partial<Config>, seed: string) {
    this.game = game;
    this.config = game.parseConfig(config);
    this.seed = seed;
    const { dice, deal } = chanceOf(game, seed);
    this.#dice = dice;
    this.#state = game.start(this.config, deal);
  }

  /** The current state. */
  get state(): State {
    return this.#state;
  }

  /** How many steps have been taken. */
  get steps(): number {
    return this.#steps;
  }

  /** The result, or `null` during play. Unlike `game.winner`, it knows of every resignation. */
  get winner(): Winner | null {
    return this.#verdict ?? this.game.winner(this.#state);
  }

  /** Takes one step. An illegal move throws and changes nothing. */
  play(move: Move<Input>): Step<State, Event> {
    const problem = this.#whyIllegal(move);
    if (problem !== undefined) throw new RangeError(`Illegal move: ${problem}`);
    const dice = move.key === undefined ? this.#dice : new Dice(move.key);
    const before = this.#state;
    // The legal calls that the rules do not list are those that they leave to the match.
    const step =
      move.call !== undefined && !this.game.calls(before).includes(move.call)
        ? this.#endBy(move.call)
        : this.game.step(before, move, dice.roll(this.#steps));
    this.#state = step.state;
    this.#steps++;
    const watchers = this.#watchers;
    for (let i = 0; i < watchers.length; i++) watchers[i]?.onStep?.(move, step, before);
    return step;
  }

  #endBy(call: string): Step<State, Event> {
    this.#verdict = winnerBy(call);
    return { state: this.#state, events: [] };
  }

  /**
   * Ends a match that has gone on too long as a draw, in any game. It is a step with the call
   * `step-limit`, which the rules never see and `whyIllegal` never allows a player.
   */
  callDraw(): void {
    this.play({ call: STEP_LIMIT });
  }

  /**
   * Tells a watcher of everything that happens from now on. Watchers are told in the order they came.
   * Returns a function that stops it.
   */
  watch(watcher: MatchWatcher<State, Input, Event>): () => void {
    this.#watchers = [...this.#watchers, watcher];
    return () => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    };
  }

  /** The current point. States are immutable, so this copies nothing. */
  snapshot(): Snapshot<State> {
    const point = { state: this.#state, steps: this.#steps };
    return this.#verdict ? { ...point, winner: this.#verdict } : point;
  }

  /** Goes back, or forward, to a snapshot. Repeating a step repeats its roll. */
  restore({ state, steps, winner }: Snapshot<State>): void {
    this.#state = state;
    this.#steps = steps;
    this.#verdict = winner;
    for (const watcher of this.#watchers) watcher.onRestore?.();
  }

  #whyIllegal(move: Move<Input>): string | undefined {
    if (this.#verdict) return "the match is over";
    const isLimit = move.call === STEP_LIMIT && (move.p1 ?? move.p2) === undefined;
    return isLimit && this.winner === null ? undefined : whyIllegal(this.game, this.#state, move);
  }
}

function winnerBy(call: string): Winner {
  const loser = resigningSeat(call);
  return loser ? otherSeat(loser) : "draw";
}
