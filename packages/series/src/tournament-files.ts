// The files of a kept tournament, as docs/formats.md describes them.
import type { Fixture } from "@ballpark/arena";
import { roundRobin } from "@ballpark/arena";
import type { Pair } from "@ballpark/core";
import type { GameEntry } from "@ballpark/play";
import { numbered } from "@ballpark/play";
import type { GameResult, Series } from "./series.ts";
import { fixturesOf, pairingsIn } from "./series.ts";
import type { Verdict } from "./trial.ts";

const FORMAT = "ballpark-tournament";
const VERSION = 2;
/** A cause may quote anything that a bot threw. */
const MOST_CAUSE_LENGTH = 4000;

/** All that decides the games. Their number does not, so a tournament can be extended. */
export interface Terms {
  readonly format: string;
  readonly version: number;
  readonly game: string;
  readonly rules: number;
  readonly bots: readonly string[];
  readonly seed: string;
  readonly configs: readonly object[];
  readonly moveTime: number | undefined;
  readonly maxSteps: number;
  // Version 1 has none of the rest.
  /** The bots whose dice go by a number, in its order, with those that have left; by default, `bots`. */
  readonly places?: readonly string[];
  readonly trials?: Readonly<Record<string, Verdict>>;
  /** What each name stands for. */
  readonly calls?: Readonly<Record<string, string>>;
  readonly startTime?: number | undefined;
  readonly opening?: number | undefined;
  readonly block?: number | undefined;
  readonly blockGrowth?: number | undefined;
  /** By the name of each bot that has files of its own. */
  readonly code?: Readonly<Record<string, Code>>;
  /** A plug-in's. */
  readonly gameCode?: Code | undefined;
}

/** The digest of each file, or `null` for a log that the code itself writes. */
export type Code = Readonly<Record<string, string | null>>;

/** A line of the results. */
export interface Kept extends Omit<GameResult, "replay"> {
  /** From 1. It changes when a bot comes or goes. */
  readonly game: number;
  readonly p1: string;
  readonly p2: string;
  /** Which of the two bots' games it is, from 1. */
  readonly meeting: number;
  /** A file's name. A game that was not played has none. */
  readonly replay?: string | undefined;
}

/** What the files call each bot. */
export function keysOf({ bots }: Pick<Series, "bots">): string[] {
  return numbered(bots.map(({ name, who }) => name ?? who));
}

/**
 * The bots whose dice go by a number: those of a list in which none has a name. A late one gets
 * the next number, wherever it stands. The dice of all others go by their names.
 */
export function placesOf(series: Pick<Series, "bots">, kept: Terms | undefined): string[] {
  const places = kept?.places ?? numbered(kept?.bots ?? []);
  const hasNames = series.bots.some(({ name }) => name !== undefined);
  return [...new Set([...places, ...(hasNames ? [] : keysOf(series))])];
}

export function idsOf(series: Pick<Series, "bots">, kept: Terms | undefined): Series["ids"] {
  const places = placesOf(series, kept);
  return keysOf(series).map((key) => (places.includes(key) ? places.indexOf(key) : key));
}

export function termsOf({ game }: GameEntry, series: Series): Terms {
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rules: game.rulesVersion,
    bots: keysOf(series),
    seed: series.seed,
    configs: series.configs.map((config) => game.parseConfig(config) as object),
    moveTime: series.moveTimeMs,
    maxSteps: series.maxSteps,
    startTime: series.startTimeMs,
    opening: series.opening,
    block: series.block,
    blockGrowth: series.blockGrowth,
  };
}

export function parseTerms(text: string): Terms {
  const terms: Terms | null = JSON.parse(text);
  const lists = [terms?.configs, terms?.bots, terms?.places ?? []];
  if (terms?.format !== FORMAT || typeof terms.seed !== "string" || !lists.every(Array.isArray))
    throw new Error("it is not a Ballpark tournament");
  if (![1, VERSION].includes(terms.version))
    throw new Error("it is from a later Ballpark. Upgrade to use it");
  return terms;
}

/** What a kept tournament has that is not asked for now, if anything. A later version may add options. */
export function differenceOf(kept: Terms, asked: Terms): string | undefined {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const names = ["game", "rules", "seed", "moveTime", "maxSteps", "opening"] as const;
  const options = kept.configs.flatMap((config, index) =>
    Object.entries(config ?? {}).map(
      ([name, value]) => [name, value, Reflect.get(asked.configs[index] ?? {}, name)] as const,
    ),
  );
  const fields = [...names.map((name) => [name, kept[name], asked[name]] as const), ...options];
  const [name, value] = fields.find(([, was, is]) => differs(was, is)) ?? [];
  return name && (value === undefined ? `no ${name}` : `${name} ${JSON.stringify(value)}`);
}

export function keptOf(
  series: Series,
  { seats }: Fixture,
  game: number,
  { winner, length, forfeit, digest }: GameResult,
  replay: string | undefined,
): Kept {
  const keys = keysOf(series);
  const [p1 = "", p2 = ""] = seats.map((bot) => keys[bot]);
  return {
    game: game + 1,
    p1,
    p2,
    meeting: Math.floor(game / pairingsIn(series)) + 1,
    winner,
    length,
    forfeit: forfeit && { ...forfeit, cause: forfeit.cause.slice(0, MOST_CAUSE_LENGTH) },
    digest,
    replay,
  };
}

export function resultLine(kept: Kept): string {
  const winner = kept.forfeit?.seat === "both" ? null : kept.winner;
  return `${JSON.stringify({ ...kept, winner })}\n`;
}

/** Gives nothing for a damaged line, whose game is then played again. */
export function resultParser(terms: Terms): (line: string) => Kept | undefined {
  // A line with no `meeting` is from a list that could not change, so its number tells who played.
  const keys = numbered(terms.bots);
  const fixtureOf = roundRobin(keys.length, terms.seed);
  const playersOf = (game: number): Pick<Kept, "p1" | "p2" | "meeting"> => {
    const [p1 = "", p2 = ""] = fixtureOf(game - 1).seats.map((bot) => keys[bot]);
    return { p1, p2, meeting: Math.ceil(game / ((keys.length * (keys.length - 1)) / 2)) };
  };
  const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;
  return (line) => {
    try {
      const read: Kept = JSON.parse(line.trim());
      const kept = read.meeting === undefined ? { ...read, ...playersOf(read.game) } : read;
      if (!isCount(kept.game) || !isCount(kept.meeting)) return undefined;
      if (kept.forfeit?.seat === "both") return { ...kept, winner: "draw" };
      const isSound =
        [1, 2, "draw"].includes(kept.winner) && [1, 2].includes(kept.forfeit?.seat ?? 1);
      return isSound ? kept : undefined;
    } catch {
      return undefined;
    }
  };
}

/** Gives the number that a kept game has in this series, from 0, unless one of its bots has left. */
export function numbering(series: Series): (kept: Kept) => number | undefined {
  const [keys, stride, fixtureOf] = [keysOf(series), pairingsIn(series), fixturesOf(series)];
  const label = ([p1, p2]: Pair<number>): string => JSON.stringify([keys[p1], keys[p2]]);
  // Seats go back and forth, so the first two meetings have all there are.
  const games = Array.from({ length: 2 * stride }, (_, game) => game);
  const pairings = new Map(games.map((game) => [label(fixtureOf(game).seats), game % stride]));
  return ({ p1, p2, meeting }) => {
    const pairing = pairings.get(JSON.stringify([p1, p2]));
    return pairing === undefined ? undefined : (meeting - 1) * stride + pairing;
  };
}
