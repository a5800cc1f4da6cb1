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

/** The part of a series that follows from the game and its flags. */
export function rulesOf(
  { platform }: Context,
  entry: GameEntry,
  flags: SeriesFlags,
  seed: string,
): Omit<Series, "bots" | "isPaired" | "hasForfeits" | "isRecorded"> {
  const { game } = entry;
  const config = configOf(platform, entry, { ...flags, seed }, { people: 0, isSolo: false });
  const rematch = (): object => game.rematch?.(game.parseConfig(config)) ?? config;
  const adapted = (usual: object, round: 1 | 2): object =>
    entry.adaptConfig?.(usual, { kind: "series", round }) ?? usual;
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
    configs: [adapted(config, 1), adapted(rematch(), 2)],
    seed,
    hasSecrets: game.view !== undefined,
    maxSteps,
    startTimeMs,
    opening: opening || undefined,
    block,
  };
}
