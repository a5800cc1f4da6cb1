import type { Point } from "@ballpark/ascii-renderer";
import type { Step } from "@ballpark/core";
import type { PongEvent, PongState } from "@ballpark/pong";

const TRAIL_LENGTH = 5;
/** No effect lasts longer than this. */
export const MEMORY_TICKS = 90;
const MISS_TICKS = 45;

/** The middle of the half cell that the ball is in. */
export function halfCellOf({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y * 2) / 2 + 0.25 };
}

/** What lingers on screen after the rules have moved on: the trail, and recent events. */
export class Effects {
  /** The last half-cells that the ball was in, newest first. */
  trail: readonly Point[] = [];
  #recent: { readonly event: PongEvent; readonly at: number }[] = [];
  #now = 0;

  observe({ state: { ball }, events }: Step<PongState, PongEvent>): void {
    this.#now++;
    for (const event of events) this.#recent.push({ event, at: this.#now });
    while (this.#recent[0] && this.#now - this.#recent[0].at > MEMORY_TICKS) this.#recent.shift();

    const head = halfCellOf(ball);
    if (ball.vx === 0) this.trail = [];
    else if (head.x !== this.trail[0]?.x || head.y !== this.trail[0].y) {
      this.trail = [head, ...this.trail.slice(0, TRAIL_LENGTH)];
    }
  }

  get misses(): (PongEvent & { type: "miss" })[] {
    return this.recent("miss", MISS_TICKS).map(({ event }) => event);
  }

  /** The events of a type from the last `ticks`, each with how far (0 to 1) it has faded. */
  recent<Type extends PongEvent["type"]>(
    type: Type,
    ticks: number,
  ): { event: PongEvent & { type: Type }; fade: number }[] {
    return this.#recent
      .filter(({ event, at }) => event.type === type && this.#now - at < ticks)
      .map(({ event, at }) => ({
        event: event as PongEvent & { type: Type },
        fade: (this.#now - at) / ticks,
      }));
  }
}
