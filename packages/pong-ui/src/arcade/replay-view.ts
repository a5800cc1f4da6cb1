import type { PlaybackOf } from "@ballpark/core";
import type { ReplayView } from "@ballpark/play/games/entry.ts";
import { followPlayback } from "../court/follow-playback.ts";
import type { Arcade } from "../rules.ts";
import { Cabinet } from "./picture/cabinet.ts";
import { ArcadeEffects } from "./picture/effects.ts";

/** The viewer's keys would hide the floor, and the ball on it. */
const ROWS_FOR_KEYS = 1;

export function createReplayView(playback: PlaybackOf<Arcade>): ReplayView {
  const effectsAt = followPlayback<Arcade, ArcadeEffects>(playback, () => new ArcadeEffects());
  const cabinet = new Cabinet(ROWS_FOR_KEYS);
  return {
    size: { width: 80, height: 24 + ROWS_FOR_KEYS },
    draw(cells, look, position) {
      const effects = effectsAt(position);
      cabinet.draw(cells, { state: playback.state, effects }, look);
    },
  };
}
