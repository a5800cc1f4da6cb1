import type { Move, Pair } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { freshSeed, messageOf, UsageError } from "@ballpark/platform";
import type { MatchRequest, Size } from "@ballpark/plugin";
import { countPlayers, expectSoundSurvey, valuesOf } from "@ballpark/plugin/host";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Values } from "../games/options.ts";
import { participantIn } from "./choose-players.ts";
import type { Participant, Tag } from "./participants.ts";
import { MACHINE, peopleIn } from "./participants.ts";

/** A match as it was asked for, by flags or from the menu. */
export interface Setup {
  readonly config: object;
  readonly participants: Pair<Participant>;
  /** Only if the player chose it. */
  readonly seed?: string | undefined;
  /** Labels that it has from the start, and that a rematch has too. */
  readonly tags?: readonly Tag[] | undefined;
  /** By default they come from the settings. */
  readonly names?: Pair<string> | undefined;
  readonly past?: Past | undefined;
  readonly isRematch?: boolean;
  /** Whether its rules may change at any moment, so that it must not be stored. */
  readonly isTrial?: boolean;
}

/** What has already been played, in a game that is resumed or taken over. */
export interface Past {
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly tags: readonly string[];
  readonly started?: string;
  /** The stored game that a resumed one goes on in. */
  readonly path?: string;
  /** Where that game was until it was claimed. It goes back there if nothing happens in it. */
  readonly claimedFrom?: string;
  /** The stored text, to which the new lines are added. Without it, the moves are recorded afresh. */
  readonly text?: string | undefined;
  /** Milliseconds of play when it was left, if that was after its last move. */
  readonly leftAt?: number | undefined;
}

/** The config for a choice of options. */
export function configOf(
  platform: Platform,
  entry: GameEntry,
  values: Values,
  players: Omit<MatchRequest, "seed" | "date">,
): object {
  const seed = values.seed?.toString() ?? freshSeed(platform);
  let config: object;
  try {
    const request = { ...players, seed, date: platform.date() };
    config = entry.configFor?.(values, request) ?? valuesOf(entry.options, values);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
  try {
    entry.game.parseConfig(config);
  } catch (error) {
    throw new UsageError(`${entry.title} cannot be played with these options: ${messageOf(error)}`);
  }
  return config;
}

/** `values` are the game's options, `p1`, `p2` and `seed`. Throws a `UsageError` if they do not go together. */
export async function setupOf(context: Context, entry: GameEntry, values: Values): Promise<Setup> {
  const { platform, notices } = context;
  const first = await participantIn(context, entry, "p1", values);
  const named = await participantIn(context, entry, "p2", values);
  const people = peopleIn({ participants: [first, named] }).length;
  const config = configOf(platform, entry, values, { people, isSolo: named === MACHINE });
  const second = named === MACHINE || countPlayers(entry, config) === 1 ? MACHINE : named;
  if (second !== named && values.p2 !== undefined) notices.tell(playedAlone(entry, config));
  const isCoached = Object.entries(entry.options).some(
    ([name, { isCoaching }]) => isCoaching && values[name],
  );
  const tags: Tag[] = isCoached ? ["coached"] : [];
  return { config, participants: [first, second], seed: values.seed?.toString(), tags };
}

/** The window that a game is fitted to. A page's may be any size and may turn, so all count as the usual one. */
export function windowToFit({ page, screen }: Platform): Size {
  return page ? { width: 80, height: 24 } : screen.size;
}

/** Throws instead if it may only seem so, because the rules are at fault. */
export function playedAlone(entry: GameEntry, config: object): string {
  expectSoundSurvey(entry, config);
  return `${entry.title} is played alone, so there is no second player.`;
}

/** The config of a network match. Throws a `UsageError` if there is no seat for a friend. */
export function hostingConfigOf(platform: Platform, entry: GameEntry, values: Values): object {
  const config = configOf(platform, entry, values, { people: 2, isSolo: false });
  if (countPlayers(entry, config) === 1) throw new UsageError(playedAlone(entry, config));
  return config;
}

/**
 * A new game between the same players, with nothing that came from a stored one but its options.
 * The luck must differ, but with `--seed` it is still repeatable.
 */
export function rematchOf(entry: GameEntry, setup: Setup, played: object, date: number): Setup {
  const config = (entry.game.rematch?.(played) ?? played) as object;
  return {
    config: entry.adaptConfig?.(config, { kind: "rematch", date }) ?? config,
    participants: setup.participants,
    tags: setup.past?.claimedFrom ? [] : setup.tags,
    isRematch: true,
    seed: setup.seed === undefined ? undefined : `${setup.seed}+`,
  };
}
