import type { Point } from "@ballpark/ascii-renderer";
import type { Step } from "@ballpark/core";
import type { ArcadeEvent, ArcadeState } from "@ballpark/pong";
import { RecentEvents } from "../../court/effects.ts";

const TRAIL = { places: 4, everyTicks: 4 };

/** What lingers on screen after the rules have moved on. */
export class ArcadeEffects extends RecentEvents<ArcadeEvent | { readonly type: "best" }> {
  /** Where the ball has been, newest first. */
  readonly trail: Point[] = [];

  /** Passing `toBeat` is an event too. */
  constructor(steps: readonly Step<ArcadeState, ArcadeEvent>[] = [], toBeat = 0) {
    super(steps);
    const passed = toBeat > 0 ? steps.findIndex(({ state }) => state.score[0] > toBeat) : -1;
    if (passed > 0) this.aged.push({ event: { type: "best" }, age: steps.length - 1 - passed });
    for (let age = 1; this.trail.length < TRAIL.places; age++) {
      const state = steps.at(-age)?.state;
      if (!state?.ball.vx) break;
      if (state.ticks % TRAIL.everyTicks === 0) this.trail.push(state.ball);
    }
  }
}
