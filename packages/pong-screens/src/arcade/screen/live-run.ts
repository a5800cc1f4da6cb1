import type { StepOf } from "@ballpark/core";
import type { Context } from "@ballpark/play/context.ts";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { bestIn } from "@ballpark/play/replays/placing.ts";
import type { Arcade } from "../../rules.ts";
import { ArcadeEffects } from "../picture/effects.ts";
import type { Scene } from "../picture/scene.ts";
import { tableOf } from "../table.ts";

/** What the screen knows of a run besides its state. */
export class LiveRun {
  readonly recorded: RecordedMatch<Arcade>;
  fireworks: number | undefined;
  readonly #effects = new ArcadeEffects();
  /** The score to beat, once it is known: for a daily run, that day's. */
  #best: number | undefined;

  constructor(recorded: RecordedMatch<Arcade>) {
    this.recorded = recorded;
  }

  get best(): number | undefined {
    return this.#best;
  }

  /** Whether it is a person's own run, which the records will take. */
  get isRanked(): boolean {
    return this.recorded.people.length > 0 && this.recorded.counts;
  }

  get isBest(): boolean {
    return this.isRanked && this.recorded.match.state.score[0] > (this.#best ?? Infinity);
  }

  async findBest(context: Context): Promise<void> {
    const { game, config } = this.recorded.match;
    this.#best = await bestIn(context, { game: game.id, ...tableOf(config) });
  }

  observe(step: StepOf<Arcade>): void {
    this.#effects.observe(step, this.isRanked ? this.#best : 0);
  }

  sceneOf({ state, countIn, hold, isOver }: TickDriver<Arcade>): Scene {
    const { isBest, fireworks } = this;
    const isCovered = hold !== undefined || isOver;
    const best = this.#best ?? 0;
    return { state, effects: this.#effects, best, isBest, countIn, isCovered, fireworks };
  }
}
