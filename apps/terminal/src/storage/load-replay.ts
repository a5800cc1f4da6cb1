import {
  isReplayIntact,
  Playback,
  parseReplay,
  parseReplayConfig,
  parseReplaySummary,
  REPLAY_LIMITS,
  type Replay,
  ReplayError,
  type ReplaySummary,
} from "@ballpark/core";
import type { AnyEntry } from "../games/entry.ts";
import { GAMES } from "../games/list.ts";
import { causeOf } from "./folders.ts";
import { decodeText, readEnds, readLimited } from "./read-file.ts";

/** Holds a usual first line and last line; anything unusual is read whole. */
const SUMMARY_BYTES = 1024;

export interface LoadedReplay {
  readonly path: string;
  readonly entry: AnyEntry;
  readonly playback: Playback<unknown, unknown, string, unknown>;
}

/** Reads a replay and re-simulates it. Any error names the file and the cause. */
export function loadReplay(path: string): LoadedReplay {
  return naming(path, () => {
    const replay = readWhole(path);
    const entry = entryFor(replay);
    return { path, entry, playback: new Playback(entry.game, replay) };
  });
}

/** What the two ends of a replay say. Any error names the file and the cause. */
export function loadSummary(path: string): ReplaySummary & { readonly entry: AnyEntry } {
  return naming(path, () => {
    const summary = quickSummary(path) ?? readWhole(path);
    const entry = entryFor(summary);
    parseReplayConfig(entry.game, summary);
    return Object.assign(summary, { entry });
  });
}

/** Throws if any line of a replay is damaged. It plays nothing, so even a long game is quick. */
export function checkLines(path: string): void {
  naming(path, () => isReplayIntact(readText(path)) || readWhole(path));
}

function quickSummary(path: string): ReplaySummary | undefined {
  try {
    const [start, ending] = readEnds(path, SUMMARY_BYTES);
    const summary = parseReplaySummary(start.toString("latin1"), ending.toString("latin1"));
    return summary.end ? summary : undefined;
  } catch {
    // Reading it whole gives either the summary or the exact place of the fault.
    return undefined;
  }
}

function readWhole(path: string): Replay {
  return parseReplay(readText(path));
}

function readText(path: string): string {
  return decodeText(readLimited(path, REPLAY_LIMITS.bytes));
}

function entryFor({ game }: ReplaySummary): AnyEntry {
  const entry = GAMES.find((each) => each.game.id === game);
  if (entry) return entry;
  throw new ReplayError(
    "too-new",
    `is of a game that this Ballpark lacks ("${game.slice(0, 40)}"). Upgrade to open it`,
  );
}

function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(
      error instanceof ReplayError
        ? `${path} ${error.message}.`
        : `cannot read ${path}: ${causeOf(error)}.`,
    );
  }
}
