import { aim, speedOf } from "./ball.ts";
import { TICKS_PER_SECOND } from "./config.ts";
import { clamp } from "./court.ts";
import type { Draft, PongState } from "./state.ts";

const APPEARS_AFTER_TICKS = 5 * TICKS_PER_SECOND;
/** At 80 × 24, turns a flat ball that starts five rows off centre by the full 45°. */
const STRENGTH = 0.08;

/** Ticks since the singularity appeared, or `null` while there is none (P16). */
export function singularityAge({ level, levelTicks }: PongState): number | null {
  return level === 3 && levelTicks >= APPEARS_AFTER_TICKS ? levelTicks - APPEARS_AFTER_TICKS : null;
}

/** Bends the ball towards the centre. It keeps its speed and direction, within 45° (P17). */
export function pull({ ball, court }: Draft): void {
  const dx = court.centreX - ball.x;
  const dy = court.centreY - ball.y;
  // The 4 keeps the pull finite at the centre.
  const softened = dx * dx + dy * dy + 4;
  const speed = speedOf(ball);
  const rows = court.bottom - court.top + 1;
  const perCell = (STRENGTH * rows * speed * speed) / (softened * Math.sqrt(softened));
  const direction = ball.vx < 0 ? -1 : 1;
  const across = Math.max(direction * (ball.vx + perCell * dx), speed / 2);
  aim(ball, direction, clamp((ball.vy + perCell * dy) / across, -1, 1), speed);
}
