import type { StepOf } from "@ballpark/core";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import type { HighScores } from "@ballpark/play/replays/placing.ts";
import { underRules } from "@ballpark/play/replays/ranking.ts";
import type { Arcade } from "../../rules.ts";
import { ArcadeEffects } from "../picture/effects.ts";
import type { Scene } from "../picture/scene.ts";
import { dayAt, tableOf } from "../table.ts";

/** What the screen knows of a run besides its state. */
export class LiveRun {
  readonly recorded: RecordedMatch<Arcade>;
  fireworks: number | undefined;
  readonly #effects = new ArcadeEffects();
  /** The score to beat, once it is known: for a daily run, that day's. */
  #best: number | undefined;
  readonly #date: () => number;

  constructor(recorded: RecordedMatch<Arcade>, date: () => number) {
    this.recorded = recorded;
    this.#date = date;
  }

  /** A daily run stops being today's at midnight, or when it is resumed on another day. */
  get isTodays(): boolean {
    const { day } = this.recorded.match.config;
    return day > 0 && day === dayAt(this.#date());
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

  async findBest(highScores: HighScores): Promise<void> {
    const { game, config } = this.recorded.match;
    const { category, daily } = tableOf(config);
    const table = { game: game.id, category: underRules(category, game.rulesVersion), daily };
    this.#best = await highScores.bestIn(table);
  }

  observe(step: StepOf<Arcade>): void {
    this.#effects.observe(step, this.isRanked ? this.#best : 0);
  }

  sceneOf({ state, countIn, hold, isOver }: TickDriver<Arcade>): Scene {
    const { isBest, isTodays, fireworks } = this;
    const isCovered = hold !== undefined || isOver;
    const best = this.#best ?? 0;
    return { state, effects: this.#effects, best, isBest, isTodays, countIn, isCovered, fireworks };
  }
}
