import type { Playback } from "@ballpark/core";
import type { PaddleInput, PongConfig, PongEvent, PongState } from "@ballpark/pong";
import type { Projector } from "../entry.ts";
import { drawPong } from "./court/draw-court.ts";
import { Effects, MEMORY_TICKS } from "./court/effects.ts";

export function createProjector(
  playback: Playback<PongConfig, PongState, PaddleInput, PongEvent>,
): Projector {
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
