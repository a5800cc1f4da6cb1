import type { PlaybackOf } from "@ballpark/core";
import type { ReplayView } from "@ballpark/play/games/entry.ts";
import { drawPong } from "./court/draw-court.ts";
import { Effects } from "./court/effects.ts";
import { followPlayback } from "./court/follow-playback.ts";
import type { Pong } from "./rules.ts";

export function createReplayView(playback: PlaybackOf<Pong>): ReplayView {
  const { players } = playback.replay;
  const names = [players[0].name, players[1].name] as const;
  const effectsAt = followPlayback<Pong, Effects>(playback, () => new Effects());
  return {
    size: playback.state.config,
    draw(cells, look, position) {
      const effects = effectsAt(position);
      drawPong(cells, { state: playback.state, effects, names }, look);
    },
  };
}
