import type { Move } from "@ballpark/core";
import type { ReplayView } from "../games/entry.ts";
import { isSolo, peopleIn } from "../match/participants.ts";
import { Stage, viewerSeat } from "../picture/stage.ts";
import { RecentNews, verdictOf } from "../picture/words.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { walkoverInWords } from "./walkover.ts";

/** A game's own picture of a replay, or else the one that its `draw` gives. */
export async function replayViewOf({
  entry,
  playback,
}: Pick<LoadedReplay, "entry" | "playback">): Promise<ReplayView> {
  if (entry.replayView) return entry.replayView(playback);
  const { players, moves } = playback.replay;
  const names = [players[0].name, players[1].name] as const;
  const people = peopleIn({ participants: players });
  const isAlone = isSolo({ participants: players });
  const stage = new Stage(entry);
  let events: readonly unknown[] = [];
  let recent = new RecentNews(entry);
  return {
    size: stage.idealWindow,
    draw(cells, look, position) {
      const target = Math.min(Math.floor(position), playback.length);
      if (target < playback.position || target > playback.position + MAX_STEPS_BETWEEN_FRAMES) {
        playback.seek(target - 1);
        [events, recent] = [[], new RecentNews(entry)];
      }
      while (playback.position < target) {
        const move = moves[playback.position] as Move;
        events = playback.next()?.events ?? [];
        recent.follow(move, events, names);
      }
      const { state, winner } = playback;
      const seat = viewerSeat(people, winner === null ? entry.game.seats(state)[0] : undefined);
      const walkover = winner === null ? undefined : walkoverInWords(playback.replay, names);
      const prompt =
        winner === null
          ? undefined
          : (walkover ?? verdictOf(entry, { state, winner, names, isSolo: isAlone }));
      stage.draw(cells, {
        state,
        events,
        winner,
        names,
        look,
        seat,
        isSolo: isAlone,
        news: walkover ? undefined : recent.text,
        prompt,
      });
    },
  };
}

/** Further than this, seeking is quicker than playing on. */
const MAX_STEPS_BETWEEN_FRAMES = 600;
