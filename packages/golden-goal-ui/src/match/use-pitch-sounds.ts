import type { GoldenGoalDriver } from "@ballpark/golden-goal-coach/rules.ts";
import type { Sound } from "@ballpark/platform/speaker.ts";
import { watchSounds } from "@ballpark/play/sound/match-sounds.ts";
import { playSound } from "@ballpark/play/sound/play-sound.ts";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { useLayoutEffect } from "react";
import { type Animator, travelMs } from "./animator.ts";

/** A kick sounds as the ball leaves, and an outcome only when it is on screen, so that none is given away. */
export function usePitchSounds({ recorded }: GoldenGoalDriver, animator: Animator): void {
  const { context, time } = useShell();
  useLayoutEffect(() => {
    let held: { sounds: Sound[]; step: number; cancel: () => void } | undefined;
    const land = (): void => {
      const landed = held;
      held = undefined;
      landed?.cancel();
      // An action that is taken back in flight never lands.
      if (landed && landed.step <= recorded.match.steps)
        for (const sound of landed.sounds) playSound(context, sound);
    };
    // The animator hears of a step first, so its motion is this step's.
    const unwatch = watchSounds(context, recorded, (sounds) => {
      land();
      const event = animator.motion?.event;
      if (event?.action === "kick") playSound(context, "kick");
      const cancel = time.after(event ? travelMs(event) : 0, land);
      held = { sounds, step: recorded.match.steps, cancel };
    });
    const unsubscribe = animator.subscribe(() => animator.motion || land());
    return () => {
      held?.cancel();
      unwatch();
      unsubscribe();
    };
  }, [context, time, recorded, animator]);
}
