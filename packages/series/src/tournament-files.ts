// The two files of a kept tournament, as docs/formats.md describes them.
import type { Fixture } from "@ballpark/arena";
import type { GameEntry } from "@ballpark/play";
import type { GameResult, Series } from "./series.ts";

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

export interface Kept extends Pick<GameResult, "winner" | "forfeit" | "digest"> {
  /** From 1. */
  readonly game: number;
}

export function termsOf({ game }: GameEntry, series: Series): Terms {
  return {
    format: FORMAT,
    version: VERSION,
    game: game.id,
    rules: game.rulesVersion,
    bots: series.bots.map(({ who }) => who),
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
  if (terms?.format !== FORMAT || typeof terms.seed !== "string" || !Array.isArray(terms.configs))
    throw new Error("it is not a Ballpark tournament");
  if (![1, VERSION].includes(terms.version))
    throw new Error("it is from a later Ballpark. Upgrade to use it");
  return terms;
}

/** What a kept tournament has that is not asked for now, if anything. A later version may add options. */
export function differenceOf(kept: Terms, asked: Terms): string | undefined {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const names = ["game", "rules", "bots", "seed", "moveTime", "maxSteps", "opening"] as const;
  const options = kept.configs.flatMap((config, index) =>
    Object.entries(config ?? {}).map(
      ([name, value]) => [name, value, Reflect.get(asked.configs[index] ?? {}, name)] as const,
    ),
  );
  const fields = [...names.map((name) => [name, kept[name], asked[name]] as const), ...options];
  const [name, value] = fields.find(([, was, is]) => differs(was, is)) ?? [];
  return name && (value === undefined ? `no ${name}` : `${name} ${JSON.stringify(value)}`);
}

export function resultLine(
  { bots }: Series,
  { seats }: Fixture,
  game: number,
  { winner, length, forfeit, digest }: GameResult,
  replay: string,
): string {
  const [p1, p2] = seats.map((bot) => bots[bot]?.who);
  return JSON.stringify({
    game: game + 1,
    p1,
    p2,
    winner: forfeit?.seat === "both" ? null : winner,
    length,
    forfeit: forfeit && { ...forfeit, cause: forfeit.cause.slice(0, MOST_CAUSE_LENGTH) },
    digest,
    replay,
  });
}

/** Nothing for a damaged line, whose game is then played again. */
export function parseResult(line: string): Kept | undefined {
  try {
    const kept: Kept = JSON.parse(line.trim());
    if (!Number.isSafeInteger(kept.game) || kept.game < 1) return undefined;
    if (kept.forfeit?.seat === "both") return { ...kept, winner: "draw" };
    const isSound =
      [1, 2, "draw"].includes(kept.winner) && [1, 2].includes(kept.forfeit?.seat ?? 1);
    return isSound ? kept : undefined;
  } catch {
    return undefined;
  }
}
