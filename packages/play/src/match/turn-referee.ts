import type { Game, InputOf, MatchOf, Seat } from "@ballpark/core";

/** Whoever puts a turn-based match's steps together and keeps its clock: this side, or the host. */
export interface TurnReferee<G extends Game = Game> {
  readonly playedMs: number;
  /** Whether play is stopped by anything but this side's own pause. */
  readonly isHeld: boolean;
  /** Whether a step is on its way, so that no other should be asked for. */
  readonly isBusy: boolean;
  hasChosen(seat: Seat): boolean;
  /** The call, such as a draw, that a seat has offered in this step. */
  offerBy(seat: Seat): string | undefined;
  submit(seat: Seat, input: InputOf<G>): void;
  /** A seat's own resignation is made at once. Any other call is made when both have asked for it. */
  ask(seat: Seat, call: string): void;
  /** Lets the clock run, or stops it. */
  run(isRunning: boolean): void;
  /** Makes the call that is due, if one is. */
  enforceClock(): void;
  /** Moves the clock on, in a match that is not played in real time. */
  pass(ms: number): void;
  close(): void;
}

export interface RefereeListener {
  /** Something has changed besides the match itself. */
  onChange(): void;
  /** A moment of a timed match has passed. */
  onBeat(): void;
  /** The machine has slept through part of a timed match. */
  onStall(): void;
  /** Whether the wait for this step is only for show, and so not against the clock. */
  isWaitForShow(): boolean;
}

/** Whether a match has any call that falls due with time. */
export function isTimed<G extends Game>({ game, state }: MatchOf<G>): boolean {
  const ages = Number.MAX_SAFE_INTEGER;
  return game.dueCall?.(state, { playedMs: ages, waitedMs: ages }) !== undefined;
}
