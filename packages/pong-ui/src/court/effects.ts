import type { Point } from "@ballpark/ascii-renderer";
import type { Step } from "@ballpark/core";
import type { PongEvent, PongState } from "@ballpark/pong";
import { RecentEvents } from "./recent-events.ts";

const TRAIL_LENGTH = 5;
const MISS_TICKS = 45;

/** The middle of the half cell that the ball is in. */
export function halfCellOf({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y * 2) / 2 + 0.25 };
}

/** What lingers on screen after the rules have moved on: the trail, and recent events. */
export class Effects extends RecentEvents<PongEvent> {
  /** The last half-cells that the ball was in, newest first. */
  trail: readonly Point[] = [];

  observe({ state: { ball }, events }: Step<PongState, PongEvent>): void {
    this.note(events);
    const head = halfCellOf(ball);
    if (ball.vx === 0) this.trail = [];
    else if (head.x !== this.trail[0]?.x || head.y !== this.trail[0].y) {
      this.trail = [head, ...this.trail.slice(0, TRAIL_LENGTH)];
    }
  }

  get misses(): (PongEvent & { type: "miss" })[] {
    return this.recent("miss", MISS_TICKS).map(({ event }) => event);
  }
}
