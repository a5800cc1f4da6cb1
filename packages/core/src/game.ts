import type { Random } from "@ballpark/rng-clock";

/** A side in a match. */
export type Seat = 1 | 2;

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

/** How a match ended: the winning seat, or a draw. */
export type Winner = Seat | "draw";

/** What goes into one step: an input from every seat that acts, or else one call by the referee. */
export interface Inputs<Input extends string = string> {
  readonly p1?: Input | undefined;
  readonly p2?: Input | undefined;
  readonly call?: string | undefined;
}

/** What comes out of one step: the next state, and what happened on the way. */
export interface Step<State = unknown, Event = unknown> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The two clocks that a referee reads, in milliseconds of play. */
export interface PlayTime {
  /** Since the match began. */
  readonly playedMs: number;
  /** Since the last step. */
  readonly waitedMs: number;
}

/**
 * The rules of a game. Every method is pure, and config, state and events are plain data,
 * so that matches, bots, replays and network play can be written once for all games.
 */
export interface Game<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** The game's name in files and messages. */
  readonly id: string;
  /** Goes up when the rules gain something that their earlier versions could not play back. */
  readonly rulesVersion: number;
  /** Real-time games step at a fixed rate; the others wait for an input. */
  readonly realTime: boolean;
  /** The rate of a real-time game, and the pace of a simulated turn-based one. */
  readonly stepsPerSecond: number;
  /**
   * Whether either seat may resign at any time, even if `calls` does not list it. The match then
   * ends without the rules: its state stays as it was, and only `match.winner` tells.
   */
  readonly resignable?: boolean;
  /** Checks a config from outside and fills in defaults. Throws an error that names what is wrong. */
  parseConfig(value: unknown): Config;
  /** The state before the first step. A match gives it `random`, for a game that begins with a deal. */
  start(config: Config, random?: Random): State;
  /** The seats that act in the next step; none once the match is over. */
  seats(state: State): readonly Seat[];
  /** What a seat may do now. In a real-time game the first input means doing nothing. */
  legal(state: State, seat: Seat): readonly Input[];
  /** What the referee may call now, such as full time or a resignation. */
  calls(state: State): readonly string[];
  /** The call that is due at this time, for a game that is played against a clock. */
  dueCall?(state: State, time: PlayTime): string | undefined;
  /** Whether the roll matters to this step. */
  needsRoll(state: State, inputs: Inputs<Input>): boolean;
  /** Takes one step with legal inputs. All chance comes from `roll`, a number in [0, 1). */
  step(state: State, inputs: Inputs<Input>, roll: number): Step<State, Event>;
  /** The result, or `null` during play. */
  winner(state: State): Winner | null;
  /** The config of a rematch, if it differs: the other side may start. */
  rematch?(config: Config): Config;
  /** Each seat's points, for a game that has any. */
  score?(state: State): Pair<number>;
  /**
   * The part of a state that checksums cover; all of it by default. Naming the parts leaves
   * room to add to the state later without breaking old replays.
   */
  fingerprint?(state: State): unknown;
  /** All that a seat may know of a state, in a game with secrets. `null` is a spectator. */
  view?(state: State, seat: Seat | null): State;
  /** All that a seat may know of an event, or nothing. It is asked only if there is a `view`. */
  viewEvent?(event: Event, seat: Seat | null): Event | undefined;
  /** A whole state that fits a seat's view, so that a search can play without seeing the real one. */
  imagine?(view: State, seat: Seat, random: Random): State;
  /** For training: every input that there can be. A learner's action is a place in this list. */
  readonly inputs?: readonly Input[];
  /** The same inputs in seat 2's order, if `observe` turns the board round for that seat. */
  readonly mirroredInputs?: readonly Input[];
  /** For training: a seat's view as numbers, from its own side. There are always as many. */
  observe?(view: State, seat: Seat): readonly number[];
  /** The least and the most that a number of an observation can be. */
  readonly bounds?: Pair<number>;
  /** Whether a match that is over was only stopped by a limit of its rules. */
  isCutOff?(state: State): boolean;
}

/** What a bot is shown. Its random stream is its own, and tells nothing about the match's rolls. */
export interface BotView<State = unknown, Input extends string = string> {
  /** In a game with secrets, this seat's view of it. */
  readonly state: State;
  readonly seat: Seat;
  readonly legal: readonly Input[];
  readonly random: Random;
}

/** A player that is a function. */
export type Bot<State = unknown, Input extends string = string> = (
  view: BotView<State, Input>,
) => Input;
