import type { Point } from "@ballpark/ascii-renderer";
import type { Step } from "@ballpark/core";
import type { ArcadeEvent, ArcadeState } from "@ballpark/pong";
import { RecentEvents } from "../../court/recent-events.ts";

const TRAIL = { places: 4, everyTicks: 4 };

/** What lingers on screen after the rules have moved on. */
export class ArcadeEffects extends RecentEvents<ArcadeEvent | { readonly type: "best" }> {
  /** Where the ball has been, newest first. */
  trail: readonly Point[] = [];
  #score = Infinity;

  /** Passing `toBeat` is an event too. */
  observe({ state, events }: Step<ArcadeState, ArcadeEvent>, toBeat = 0): void {
    const { ball, score } = state;
    const passes = toBeat > 0 && this.#score <= toBeat && score[0] > toBeat;
    this.note(passes ? [...events, { type: "best" }] : events);
    this.#score = score[0];
    if (ball.vx === 0) this.trail = [];
    else if (state.ticks % TRAIL.everyTicks === 0)
      this.trail = [ball, ...this.trail].slice(0, TRAIL.places);
  }
}
