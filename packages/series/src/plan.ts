import type { Pair } from "@ballpark/core";
import { UsageError } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import { stepLimitOf } from "@ballpark/play";
import { configOf } from "@ballpark/play/match";
import type { Series } from "./series.ts";

/** The flags of every command that plays a series, with the game's own. */
export interface SeriesFlags extends Values {
  readonly seed?: string;
  readonly games?: number;
  readonly moveTime?: number;
  readonly maxSteps?: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** The configs that games take in turn, so that each side starts as often. */
export function configsInTurn(entry: GameEntry, config: object): Pair<object> {
  const { game } = entry;
  const adapted = (usual: object, round: 1 | 2): object =>
    entry.adaptConfig?.(usual, { kind: "series", round }) ?? usual;
  return [adapted(config, 1), adapted(game.rematch?.(game.parseConfig(config)) ?? config, 2)];
}

/** The part of a series that follows from the game and its flags. */
export function rulesOf(
  { platform }: Context,
  entry: GameEntry,
  flags: SeriesFlags,
  seed: string,
): Omit<Series, "bots" | "isPaired" | "hasForfeits" | "isRecorded"> {
  const { game } = entry;
  const config = configOf(platform, entry, { ...flags, seed }, { people: 0, isSolo: false });
  // A plug-in may have an option of the same name, and the flag is then its own.
  const [startTimeMs, opening, block] = ["startTime", "opening", "block"].map((name) =>
    name in entry.options ? undefined : (flags[name] as number | undefined),
  );
  const maxSteps = flags.maxSteps ?? stepLimitOf(entry, config);
  if (opening && opening >= maxSteps)
    throw new UsageError(
      `--opening ${opening} leaves none of a game's ${maxSteps} steps to the bots.`,
    );
  return {
    game: entry.path ?? game.id,
    configs: configsInTurn(entry, config),
    seed,
    hasSecrets: game.view !== undefined,
    maxSteps,
    startTimeMs,
    opening: opening || undefined,
    block,
  };
}
