import type { PlaybackOf } from "@ballpark/core";
import type { ReplayView } from "@ballpark/play/games/entry.ts";
import { drawPong } from "./court/draw-court.ts";
import { Effects, MEMORY_TICKS } from "./court/effects.ts";
import type { Pong } from "./rules.ts";

export function createReplayView(playback: PlaybackOf<Pong>): ReplayView {
  const { players } = playback.replay;
  const names = [players[0].name, players[1].name] as const;
  let effects = new Effects();
  return {
    size: playback.state.config,
    draw(cells, look, position) {
      const target = Math.floor(position);
      if (target < playback.position || target > playback.position + MEMORY_TICKS) {
        // The last steps are played again, to bring back the trail and the effects.
        playback.seek(target - MEMORY_TICKS);
        effects = new Effects();
      }
      while (playback.position < Math.min(target, playback.length)) {
        const step = playback.next();
        if (step) effects.observe(step);
      }
      drawPong(cells, { state: playback.state, effects, names }, look);
    },
  };
}
