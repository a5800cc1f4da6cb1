import { CellBuffer } from "@ballpark/ascii-renderer";
import { Match, type Step } from "@ballpark/core";
import { type ArcadeEvent, type ArcadeState, arcade, arcadeBots } from "@ballpark/pong";
import { Cabinet } from "@ballpark/pong-ui/arcade/picture/cabinet.ts";
import { ArcadeEffects } from "@ballpark/pong-ui/arcade/picture/effects.ts";
import { Random } from "@ballpark/rng-clock";
import { LOOK, type Size } from "./rally.ts";

type ArcadeRun = readonly Step<ArcadeState, ArcadeEvent>[];

/** The first that has every hazard at once. */
const BUSIEST_STAGE = 8;
const TICKS = 1000;

/** The hard bot's run, from the card of the busiest stage on. */
export function recordArcade(seed: string): ArcadeRun {
  const match = new Match(arcade, {}, seed);
  const random = new Random(seed);
  const steps = [];
  while (steps.length < TICKS) {
    const { state } = match;
    const p1 = arcadeBots.hard({ state, random, seat: 1, legal: arcade.legal(state, 1) });
    const step = match.play({ p1 });
    if (step.state.stage.number >= BUSIEST_STAGE) steps.push(step);
  }
  return steps;
}

/** Draws each step as the app does, into one buffer that it yields again and again. */
export function* arcadeFrames(run: ArcadeRun, { width, height }: Size): Generator<CellBuffer> {
  const [effects, cabinet] = [new ArcadeEffects(), new Cabinet()];
  const cells = new CellBuffer(width, height);
  for (const step of run) {
    effects.observe(step);
    cells.clear(LOOK.palette.background);
    cabinet.draw(cells, { state: step.state, effects, best: 50_000 }, LOOK);
    yield cells;
  }
}
