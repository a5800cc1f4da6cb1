import type { ReplaySummary } from "@ballpark/core";
import type { Context } from "../context.ts";
import { REMOTE } from "../match/participants.ts";

const HEADER_BYTES = 4096;

export interface Unfinished {
  readonly path: string;
  /** Its game's id. */
  readonly game: string;
  /** Whether there are other unfinished games. */
  readonly hasOthers: boolean;
}

/** The latest game that can go on from the menu. It reads only the first line, since a first frame waits for it. */
export function latestUnfinished({
  platform: { store },
  library,
}: Context): Unfinished | undefined {
  const games = store.games("unfinished");
  for (const { path } of games) {
    try {
      // The parser of replays would add to what a page loads before its menu.
      const [header = ""] = /\{.*/.exec(store.readEnds(path, HEADER_BYTES)[0]) ?? [];
      const { game, players }: ReplaySummary = JSON.parse(header);
      const isListed = library.listed.some(({ id }) => id === game);
      if (isListed && players.every(({ who }) => who !== REMOTE.who))
        return { path, game, hasOthers: games.length > 1 };
    } catch {
      // Replays lists it as one that cannot be read.
    }
  }
  return undefined;
}
