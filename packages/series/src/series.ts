import type { Fixture } from "@ballpark/arena";
import { roundRobin } from "@ballpark/arena";
import type { Pair, Seat, Winner } from "@ballpark/core";
import { distinctNames, numbered } from "@ballpark/play";
import type { NamedBot } from "@ballpark/play/match";

/** Numbered games between bots, as plain data, so that any process can play any of them. */
export interface Series {
  /** An id, or the path of a module. */
  readonly game: string;
  /** One bot, for a game that is played alone. */
  readonly bots: readonly NamedBot[];
  /** What decides each bot's dice; by default, its place in the list. */
  readonly ids?: readonly (number | string)[] | undefined;
  /** The rounds take these in turn. */
  readonly configs: Pair<object>;
  readonly seed: string;
  /** Whether every two bots meet twice on the same dice, with the seats swapped. Otherwise they keep their seats. */
  readonly isPaired: boolean;
  /** Whether the game has a `view`. The two games of a pair then have seeds of their own. */
  readonly hasSecrets: boolean;
  /** Whether a bot's fault only loses it the game. */
  readonly hasForfeits: boolean;
  readonly isRecorded: boolean;
  readonly maxSteps: number;
  readonly moveTimeMs?: number | undefined;
  readonly startTimeMs?: number | undefined;
  /** Random steps before the bots take over. */
  readonly opening?: number | undefined;
  /** How many games of a pairing one copy of a user's bot plays; by default, all. */
  readonly block?: number | undefined;
  /** How much longer each block is than the last. */
  readonly blockGrowth?: number | undefined;
}

export interface GameResult {
  readonly winner: Winner;
  /** Its steps, without the referee's calls. */
  readonly length: number;
  /** The score, in a game that is played alone for one. */
  readonly points?: number | undefined;
  /** Whether it was called a draw at the step limit. */
  readonly isCutOff?: boolean | undefined;
  /** If both forfeit, both have lost, though `winner` says "draw". */
  readonly forfeit?: { readonly seat: Seat | "both"; readonly cause: string } | undefined;
  /** Of its moves and its last state, to tell a game that only repeats another. */
  readonly digest?: number | undefined;
  readonly replay?: Recording | undefined;
}

export interface Recording {
  readonly text: string;
  /** The limit of a replay at which it stops short, if it does. */
  readonly limit?: string | undefined;
}

/** Some games of one pairing, in a row. */
export interface Span {
  readonly first: number;
  readonly count: number;
  /** Whether one new copy of each bot must play them all, as a user's bot may remember earlier games. */
  readonly isBlock: boolean;
}

/** Part of a span. */
export interface Deal extends Omit<Span, "isBlock"> {
  /** Whether its bots are ended after it. */
  readonly isLast: boolean;
}

/** The games of a deal. They stop early at one that fails. */
export interface Batch {
  readonly results: readonly GameResult[];
  readonly failure?: { readonly game: number; readonly cause: string } | undefined;
}

/** Plays batches of a series, one after the other. */
export interface Runner {
  play(deal: Deal): Promise<Batch>;
  close(): Promise<void>;
}

/** Who plays each game of a series, and on which dice. */
export function fixturesOf({
  bots,
  ids,
  seed,
  isPaired,
  hasSecrets,
}: Series): (game: number) => Fixture {
  if (isPaired) return roundRobin(bots.length, seed, { hasSecrets, ids });
  const seats = [0, 1] as const;
  return (game) => ({ seats, round: game, seed: `${seed}/${game}` });
}

/** Whether a bot is a user's code, which may remember, and may have no chance. */
export function isUsers({ bots }: Series, bot: number): boolean {
  return (bots[bot]?.kind ?? "ours") !== "ours";
}

/**
 * Whether one worker plays the games with the user's JavaScript loaded beside them, as a pipe costs more
 * than a decision. That leaves no way to time a bot, or to start it afresh.
 */
export function playsBesideBots({
  bots,
  moveTimeMs,
  startTimeMs,
  block,
  hasForfeits,
}: Series): boolean {
  const kinds = bots.map(({ kind }) => kind);
  const isLimited = (moveTimeMs ?? startTimeMs ?? block) !== undefined || hasForfeits;
  const isApart = bots.some(({ kind, folder }) => kind === "program" || folder !== undefined);
  return !isLimited && !isApart && kinds.some((kind) => kind !== "ours");
}

/** On a clock each bot has a process of its own, so a hang or a death is told with its position. */
export function repeatAdvice({ seed }: Series): string {
  const word = /^[\w./-]+$/.test(seed) ? seed : `"${seed}"`;
  return `To repeat the game and see the position, add --seed ${word} --move-time 2000 to the call.`;
}

/** They take turns, so a pairing's games are this far apart. */
export function pairingsIn({ bots, isPaired }: Series): number {
  return isPaired ? (bots.length * (bots.length - 1)) / 2 : 1;
}

/**
 * So many games of every pairing, less those that it has `kept`. Blocks begin where the numbers alone
 * say, so one that is kept in part is played from its start, to bring its bots to where they were.
 */
export function* spansOf(
  series: Series,
  games: number,
  kept: readonly number[] = [],
): Generator<Span> {
  const { bots, block = games, blockGrowth = 0 } = series;
  const [pairings, fixtureOf] = [pairingsIn(series), fixturesOf(series)];
  const hasBlocks = bots.some((_, bot) => isUsers(series, bot));
  // Without blocks, spans start short, so that the table so far has every pairing.
  for (let from = 0, to = 0, size = block; from < games; from = to, size += blockGrowth) {
    to = Math.min(games, from + (hasBlocks ? size : Math.max(2, from)));
    for (let pairing = 0; pairing < pairings; pairing++) {
      const done = kept[pairing] ?? 0;
      if (done >= to) continue;
      const isBlock = fixtureOf(pairing).seats.some((bot) => isUsers(series, bot));
      const start = isBlock ? from : Math.max(from, done);
      yield { first: start * pairings + pairing, count: to - start, isBlock };
    }
  }
}

/** For what a copy of a module draws from `Math.random` as it loads. */
export function loadingSeed({ ids }: Series, bot: number, { seed }: Fixture): string {
  return `${seed}/${ids?.[bot] ?? bot}`;
}

/** What the table and the replays call each bot. */
export function tableNames({ bots }: Series): string[] {
  const short = distinctNames(bots.map(({ name, who }) => name ?? who));
  return numbered(short.map((each, bot) => bots[bot]?.name ?? each));
}
