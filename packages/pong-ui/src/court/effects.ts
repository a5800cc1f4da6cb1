import type { Point } from "@ballpark/ascii-renderer";
import type { Step } from "@ballpark/core";
import type { PongEvent, PongState } from "@ballpark/pong";

const TRAIL_LENGTH = 6;
const MISS_TICKS = 45;

/** The middle of the half cell that the ball is in. */
export function halfCellOf({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y * 2) / 2 + 0.25 };
}

/** The events of the recent steps, for effects that outlast their tick. */
export class RecentEvents<Event extends { readonly type: string }> {
  protected readonly aged: { readonly event: Event; readonly age: number }[] = [];

  constructor(steps: readonly Step<unknown, Event>[]) {
    let age = steps.length;
    for (const { events } of steps) {
      age--;
      // Most ticks have none, and this runs on every frame.
      if (events.length > 0) for (const event of events) this.aged.push({ event, age });
    }
  }

  /** The events of a type from the last `ticks`, each with how far (0 to 1) it has faded. */
  recent<Type extends Event["type"]>(
    type: Type,
    ticks: number,
  ): { event: Event & { type: Type }; fade: number }[] {
    return this.aged
      .filter(({ event, age }) => event.type === type && age < ticks)
      .map(({ event, age }) => ({ event: event as Event & { type: Type }, fade: age / ticks }));
  }
}

/** What lingers on screen after the rules have moved on: the trail, and recent events. */
export class Effects extends RecentEvents<PongEvent> {
  /** The last half-cells that the ball was in, newest first. */
  readonly trail: Point[] = [];

  constructor(steps: readonly Step<PongState, PongEvent>[] = []) {
    super(steps);
    for (let age = 1; this.trail.length < TRAIL_LENGTH; age++) {
      const ball = steps.at(-age)?.state.ball;
      if (!ball?.vx) break;
      const [place, newer] = [halfCellOf(ball), this.trail.at(-1)];
      if (place.x !== newer?.x || place.y !== newer.y) this.trail.push(place);
    }
  }

  get misses(): (PongEvent & { type: "miss" })[] {
    return this.recent("miss", MISS_TICKS).map(({ event }) => event);
  }
}
