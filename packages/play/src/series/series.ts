import type { Fixture } from "@ballpark/arena";
import { roundRobin } from "@ballpark/arena";
import type { Pair, Seat, Winner } from "@ballpark/core";
import type { NamedBot } from "../match/choose-players.ts";

/** Numbered games between bots, as plain data, so that any process can play any of them. */
export interface Series {
  /** An id, or the path of a module. */
  readonly game: string;
  /** One bot, for a game that is played alone. */
  readonly bots: readonly NamedBot[];
  /** The rounds take these in turn. */
  readonly configs: Pair<object>;
  readonly seed: string;
  /** Whether every two bots meet twice on the same dice, with the seats swapped. Otherwise they keep their seats. */
  readonly isPaired: boolean;
  /** Whether a bot's fault only loses it the game. */
  readonly hasForfeits: boolean;
  readonly isRecorded: boolean;
  readonly maxSteps: number;
  readonly moveTimeMs?: number | undefined;
}

export interface GameResult {
  readonly winner: Winner;
  /** Its steps, without the referee's calls. */
  readonly length: number;
  /** The score, in a game that is played alone for one. */
  readonly points?: number | undefined;
  /** Whether it was called a draw at the step limit. */
  readonly isCutOff?: boolean | undefined;
  readonly forfeit?: { readonly seat: Seat; readonly cause: string } | undefined;
  readonly replay?: Recording | undefined;
}

export interface Recording {
  readonly text: string;
  /** The limit of a replay at which it stops short, if it does. */
  readonly limit?: string | undefined;
}

/** Some games in a row. They stop early at one that fails. */
export interface Batch {
  readonly results: readonly GameResult[];
  readonly failure?: { readonly game: number; readonly cause: string } | undefined;
}

/** Plays batches of a series, one after the other. */
export interface Lane {
  play(first: number, count: number): Promise<Batch>;
  close(): Promise<void>;
}

/** Who plays each game of a series, and on which dice. */
export function fixturesOf({ bots, seed, isPaired }: Series): (game: number) => Fixture {
  if (isPaired) return roundRobin(bots.length, seed);
  const seats = [0, 1] as const;
  return (game) => ({ seats, round: game, seed: `${seed}/${game}` });
}
