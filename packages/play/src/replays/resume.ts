import type { Context } from "../context.ts";
import { messageOf } from "../errors.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Tag } from "../match/participants.ts";
import { usualBot } from "../match/participants.ts";
import type { Setup } from "../match/setup.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { isGameOf, leftAsItIs, loadReplay } from "./load-replay.ts";
import { participantsOf } from "./participants-of.ts";

/** A stored game that can go on, and how to set it up again. */
export interface Resumable {
  readonly entry: GameEntry;
  readonly setup: Setup;
}

export interface Wanted {
  /** With this, games of any other are not even read. */
  readonly only?: GameEntry | undefined;
  /** With this, it is that stored game or none. */
  readonly path?: string | undefined;
  readonly accepts?: (loaded: LoadedReplay) => boolean;
  /** Is told of each game that is passed over because it cannot be opened. */
  readonly onProblem: (problem: string) => void;
}

/** Claims the latest game that can go on. */
export async function claimUnfinished(
  context: Context,
  { only, path: wanted, accepts = () => true, onProblem }: Wanted,
): Promise<Resumable | undefined> {
  const { store } = context.platform;
  for (const { path, status } of store.games()) {
    if (wanted !== undefined && path !== wanted) continue;
    if (status !== "unfinished" || (only && !isGameOf(context, path, only))) continue;
    const loaded = await loadReplay(context, path).catch((error) => {
      // A file that has gone was claimed by another Ballpark.
      if (store.has(path)) onProblem(leftAsItIs(messageOf(error)));
    });
    if (!loaded) continue;
    const { entry, playback, excess } = loaded;
    if (excess) {
      // Resuming writes the file anew, which would drop what is past the limit.
      onProblem(leftAsItIs(`${excess} It can be watched and taken over, but not resumed.`));
      continue;
    }
    if (playback.length === 0 || playback.replay.tags.includes("network" satisfies Tag)) continue;
    if (!accepts(loaded)) continue;
    const claimed = store.claim(path, entry.game.id);
    if (claimed) return { entry, setup: resumed(context, loaded, claimed) };
  }
  return undefined;
}

function resumed({ notices }: Context, loaded: LoadedReplay, path: string): Setup {
  const { config, seed, moves, tags, started, players } = loaded.playback.replay;
  const participants = participantsOf(loaded);
  const isSame = players.every(({ who }, index) => who === participants[index]?.who);
  if (!isSame)
    notices.tell(
      `A bot named in a file is never loaded, so the ${usualBot(loaded.entry)} bot stands in.`,
    );
  return {
    config,
    participants,
    names: isSame ? [players[0].name, players[1].name] : undefined,
    tags: tags.includes("coached") ? ["coached"] : [],
    past: {
      seed,
      moves,
      tags: isSame ? tags : [...tags, "taken-over" satisfies Tag],
      started,
      path,
    },
  };
}
