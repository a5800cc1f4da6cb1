import {
  isReplayIntact,
  Playback,
  parseReplay,
  parseReplayConfig,
  parseReplaySummary,
  parseReplayToLimit,
  ReplayError,
  type ReplaySummary,
} from "@ballpark/core";
import type { Store } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { plural } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";

/** Holds a usual first line and last line; anything unusual is read whole. */
const SUMMARY_BYTES = 1024;

export interface LoadedReplay {
  readonly path: string;
  readonly entry: GameEntry;
  readonly playback: Playback;
  /** A sentence, if the file is past a limit and only its start is played. */
  readonly excess?: string | undefined;
}

/** A plug-in's replay no longer plays, and its module says why: it has raised its `rulesVersion`. */
export class EarlierRules extends Error {}

type Sources = Pick<Context, "platform" | "library">;

/** Reads a replay and re-simulates it. Any error names the file and the cause. */
export async function loadReplay(
  { platform, library }: Sources,
  path: string,
): Promise<LoadedReplay> {
  const { replay, excess } = naming(path, () => {
    const read = parseReplayToLimit(platform.store.readReplay(path));
    if (read.excess && read.replay.moves.length === 0) throw read.excess;
    return read;
  });
  const entry = await library.find(replay.game);
  if (!entry)
    throw new Error(
      `${path} is a game of "${library.titleOf(replay.game)}", which is not loaded. Give its module with --game PATH, or add it for good: ballpark games add PATH`,
    );
  try {
    const playback = new Playback(entry.game, replay);
    const kept = plural(playback.length, "step");
    return {
      path,
      entry,
      playback,
      excess: excess && `${path} ${excess.message}, so it opens only as far as ${kept}.`,
    };
  } catch (error) {
    if (replay.rules < entry.game.rulesVersion)
      throw new EarlierRules(
        `${path} was played with earlier rules (version ${replay.rules}) than those in ${entry.path ?? entry.title}, and does not play as it did.`,
      );
    throw new Error(`${path} ${whyNotPlayable(entry, error)}`);
  }
}

/** Every line has passed its check by now, so with a plug-in it is more likely the module that differs. */
function whyNotPlayable({ path }: GameEntry, error: unknown): string {
  if (path === undefined) return `${messageOf(error)}.`;
  if (error instanceof ReplayError && error.kind === "too-new")
    return `was played with later rules than those in ${path}.`;
  const cause = messageOf(error).replace(/^is damaged /, "");
  return `does not play as it did with ${path} (${cause}). Have the rules changed? See: ballpark games check ${path}`;
}

/** What the two ends of a replay say. It loads no module. Any error names the file and the cause. */
export function loadSummary(
  { platform: { store }, library }: Sources,
  path: string,
): ReplaySummary {
  return naming(path, () => {
    const summary = quickSummary(store, path) ?? parseReplayToLimit(store.readReplay(path)).replay;
    const entry = library.rankerOf(summary.game);
    // A config of earlier rules need not suit today's.
    if (entry && summary.rules >= entry.game.rulesVersion) parseReplayConfig(entry.game, summary);
    return summary;
  });
}

/** Throws if any line of a replay is damaged. It plays nothing, so even a long game is quick. */
export function checkLines(store: Store, path: string): void {
  naming(path, () => {
    const text = store.readReplay(path);
    return isReplayIntact(text) || parseReplay(text);
  });
}

/** Whether every line of a replay is intact. */
export function isIntact(store: Store, path: string): boolean {
  try {
    checkLines(store, path);
    return true;
  } catch {
    return false;
  }
}

function quickSummary(store: Store, path: string): ReplaySummary | undefined {
  try {
    const summary = parseReplaySummary(...store.readEnds(path, SUMMARY_BYTES));
    return summary.end ? summary : undefined;
  } catch {
    // Reading it whole gives either the summary or the exact place of the fault.
    return undefined;
  }
}

/** Whether a stored game is one of this game. One that cannot be read is not. */
export function isGameOf(sources: Sources, path: string, { game }: GameEntry): boolean {
  try {
    return loadSummary(sources, path).game === game.id;
  } catch {
    return false;
  }
}

function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(
      error instanceof ReplayError
        ? `${path} ${error.message}.`
        : `cannot read ${path}: ${messageOf(error)}.`,
    );
  }
}

/** A problem with a stored game, and the promise that nothing was done about it. */
export function leftAsItIs(problem: string): string {
  return `${problem}${/[.?]$/.test(problem) ? "" : "."} It is left as it is.`;
}
