import { Dice } from "@ballpark/rng-clock";
import type { Game, Inputs, Seat, Step, Winner } from "./game.ts";
import { whyIllegal } from "./legality.ts";
import { otherSeat, resigningSeat } from "./seat.ts";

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
  /** Who has resigned, if the state does not tell: see {@link Game.resignable}. */
  readonly resigned?: Seat;
}

/** Someone who follows a match. */
export interface MatchWatcher<State = unknown, Input extends string = string, Event = unknown> {
  /** Called after each step, with the state that it started from. */
  onStep?(move: Move<Input>, step: Step<State, Event>, before: State): void;
  /** Called after the match has been put back to a snapshot. */
  onRestore?(): void;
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
  readonly #dice: Dice;
  #watchers: readonly MatchWatcher<State, Input, Event>[] = [];
  #state: State;
  #steps = 0;
  #resigned: Seat | undefined;

  /** Starts a match. The same config, seed and moves always give the same match. */
  constructor(game: Game<Config, State, Input, Event>, config: Partial<Config>, seed: string) {
    this.game = game;
    this.config = game.parseConfig(config);
    this.seed = seed;
    this.#dice = new Dice(seed);
    this.#state = game.start(this.config);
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
    return this.#resigned ? otherSeat(this.#resigned) : this.game.winner(this.#state);
  }

  /** Takes one step. An illegal move throws and changes nothing. */
  play(move: Move<Input>): Step<State, Event> {
    const problem = this.#resigned ? "the match is over" : whyIllegal(this.game, this.#state, move);
    if (problem) throw new RangeError(`Illegal move: ${problem}`);
    const dice = move.key === undefined ? this.#dice : new Dice(move.key);
    const before = this.#state;
    // The only legal call that the rules do not list is a resignation that they leave to the match.
    const isOutsideRules = move.call !== undefined && !this.game.calls(before).includes(move.call);
    if (isOutsideRules) this.#resigned = resigningSeat(move.call);
    const step = isOutsideRules
      ? { state: before, events: [] }
      : this.game.step(before, move, dice.roll(this.#steps));
    this.#state = step.state;
    this.#steps++;
    for (const watcher of this.#watchers) watcher.onStep?.(move, step, before);
    return step;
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
    return this.#resigned ? { ...point, resigned: this.#resigned } : point;
  }

  /** Goes back, or forward, to a snapshot. Repeating a step repeats its roll. */
  restore({ state, steps, resigned }: Snapshot<State>): void {
    this.#state = state;
    this.#steps = steps;
    this.#resigned = resigned;
    for (const watcher of this.#watchers) watcher.onRestore?.();
  }
}
