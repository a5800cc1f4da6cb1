import { CellBuffer } from "@ballpark/ascii-renderer";
import { Match, type Step } from "@ballpark/core";
import { lookFor, remember } from "@ballpark/play";
import type { PlayedStep } from "@ballpark/plugin";
import { type PongEvent, type PongState, pong, singularityAge } from "@ballpark/pong";
import { pongPlugin } from "@ballpark/pong-ui";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Rally = readonly Step<PongState, PongEvent>[];

const TICKS_A_LEVEL = 180;
export const LOOK = lookFor(
  { look: "dark", ascii: false, reducedMotion: false },
  { colorDepth: 24, unicode: true, lightBackground: false },
);

export const NAMES = ["Ada", "Robot"] as const;

/** A paddle follows the ball for three seconds of each level; the third counts from its singularity. */
export function recordRally({ width, height }: Size, seed: string): Rally {
  const match = new Match(pong, { width, height }, seed);
  const steps = [];
  for (const level of [1, 2, 3, 4]) {
    if (level > 1) steps.push(match.play({ call: "next-level" }));
    for (let ticks = 0; ticks < TICKS_A_LEVEL; ) {
      const { ball, right, court } = match.state;
      const gap = Math.floor(ball.y) - Math.floor(right.top + court.paddleHeight / 2);
      steps.push(match.play({ p1: gap === 0 ? "stay" : gap < 0 ? "up" : "down" }));
      if (level !== 3 || singularityAge(match.state) !== null) ticks++;
    }
  }
  return steps;
}

/** Draws each step as the app does, into one buffer that it yields again and again. */
export function* framesOf(rally: Rally): Generator<CellBuffer> {
  const recent: PlayedStep<typeof pong>[] = [];
  let cells: CellBuffer | undefined;
  for (const step of rally) {
    const { state, events } = step;
    cells ??= new CellBuffer(state.config.width, state.config.height);
    remember(pong, recent, { before: state, move: {}, state, events });
    cells.clear(LOOK.palette.background);
    pongPlugin.draw({
      cells,
      target() {},
      recent,
      state,
      events,
      look: LOOK,
      seat: 1,
      names: NAMES,
      winner: null,
    });
    yield cells;
  }
}
