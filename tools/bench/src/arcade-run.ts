import { CellBuffer } from "@ballpark/ascii-renderer";
import { Match, type Step } from "@ballpark/core";
import { remember } from "@ballpark/play";
import type { PlayedStep } from "@ballpark/plugin";
import { type ArcadeEvent, type ArcadeState, arcade, arcadeBots } from "@ballpark/pong";
import { arcadePlugin } from "@ballpark/pong-ui";
import { Random } from "@ballpark/rng-clock";
import { LOOK, NAMES, type Size } from "./rally.ts";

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
  const recent: PlayedStep<typeof arcade>[] = [];
  const best = { score: 50_000, isAtStake: false, isTodays: false };
  const cells = new CellBuffer(width, height);
  for (const { state, events } of run) {
    remember(arcade, recent, { before: state, move: {}, state, events });
    cells.clear(LOOK.palette.background);
    arcadePlugin.draw({
      cells,
      target() {},
      recent,
      best,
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
