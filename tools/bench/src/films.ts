// Seeded games of Pong at 80 × 24, and their frames as the app draws them.
import { CellBuffer } from "@ballpark/ascii-renderer";
import { type Game, Match } from "@ballpark/core";
import { lookFor, remember } from "@ballpark/play";
import type { Frame, PlayedStep, Presentation } from "@ballpark/plugin";
import { arcade, arcadeBots, pong, singularityAge } from "@ballpark/pong";
import { arcadePlugin, pongPlugin } from "@ballpark/pong-ui";
import { Random } from "@ballpark/rng-clock";

export const WINDOW = { width: 80, height: 24 };

/** Draws each step into one buffer, which it yields again and again. */
export type Film = () => Generator<CellBuffer>;

const TICKS_A_LEVEL = 180;
const ARCADE_TICKS = 500;
/** The first that has every hazard at once. */
const BUSIEST_STAGE = 8;
const LOOK = lookFor(
  { look: "dark", ascii: false, reducedMotion: false },
  { colorDepth: 24, unicode: true, lightBackground: false },
);

/** A paddle follows the ball for three seconds of each level; the third counts from its singularity. */
export function rally(seed: string): Film {
  const match = new Match(pong, WINDOW, seed);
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
  return filmOf(pong, pongPlugin, steps);
}

/** The hard bot's run, from the card of the busiest stage on. */
export function arcadeRun(seed: string): Film {
  const match = new Match(arcade, {}, seed);
  const random = new Random(seed);
  const steps = [];
  while (steps.length < ARCADE_TICKS) {
    const { state } = match;
    const p1 = arcadeBots.hard({ state, random, seat: 1, legal: arcade.legal(state, 1) });
    const step = match.play({ p1 });
    if (step.state.stage.number >= BUSIEST_STAGE) steps.push(step);
  }
  return filmOf(arcade, arcadePlugin, steps, { score: 50_000, isAtStake: false, isTodays: false });
}

function filmOf<G extends Game>(
  game: G,
  plugin: Pick<Presentation<G>, "draw">,
  steps: readonly Pick<PlayedStep<G>, "state" | "events">[],
  best?: Frame["best"],
): Film {
  return function* () {
    const recent: PlayedStep<G>[] = [];
    const cells = new CellBuffer(WINDOW.width, WINDOW.height);
    for (const { state, events } of steps) {
      remember(game, recent, { before: state, move: {}, state, events });
      cells.clear(LOOK.palette.background);
      plugin.draw({
        cells,
        target() {},
        recent,
        best,
        state,
        events,
        look: LOOK,
        seat: 1,
        names: ["Ada", "Robot"],
        winner: null,
      });
      yield cells;
    }
  };
}
