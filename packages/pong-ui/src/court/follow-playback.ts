import type { Game, PlaybackOf, StepOf } from "@ballpark/core";
import { MEMORY_TICKS } from "./recent-events.ts";

/** Returns a function that moves a playback to a position, and gives the effects that show there. */
export function followPlayback<G extends Game, Effects extends { observe(step: StepOf<G>): void }>(
  playback: PlaybackOf<G>,
  newEffects: () => Effects,
): (position: number) => Effects {
  let effects = newEffects();
  return (position) => {
    const target = Math.floor(position);
    if (target < playback.position || target > playback.position + MEMORY_TICKS) {
      // The last steps are played again, to bring back the trail and the effects.
      playback.seek(target - MEMORY_TICKS);
      effects = newEffects();
    }
    while (playback.position < Math.min(target, playback.length)) {
      const step = playback.next();
      if (step) effects.observe(step);
    }
    return effects;
  };
}
