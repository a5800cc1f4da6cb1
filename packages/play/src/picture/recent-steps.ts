import type { Game, Match, Step } from "@ballpark/core";
import type { PlayedStep } from "@ballpark/plugin";
import { recentCount } from "@ballpark/plugin/host";

/** Adds a step to those that `draw` is given. */
export function remember<T>(game: Game, recent: T[], step: T): void {
  if (recent.push(step) > recentCount(game)) recent.shift();
}

/** The ticks of a real-time match as they are shown. Over a network, they are predictions. */
export class RecentTicks {
  readonly steps: PlayedStep[] = [];
  readonly #match: Match;
  readonly #confirmsScore: boolean;
  #shown: unknown;
  /** What has happened in confirmed ticks that changed the score, and is still to be shown. */
  #confirmed: unknown[] = [];

  /** With `confirmsScore`, a tick that changes the score is shown only once the match has taken it. */
  constructor(match: Match, confirmsScore: boolean) {
    this.#match = match;
    this.#confirmsScore = confirmsScore;
    this.#shown = match.state;
    if (confirmsScore)
      match.watch({
        onStep: (_, { state, events }, before) => {
          if (this.#differ(state, before)) this.#confirmed.push(...events);
        },
      });
  }

  /** The state to draw in place of a predicted one. */
  shown(predicted: unknown): unknown {
    return this.#isInDoubt(predicted) ? this.#shown : predicted;
  }

  add({ state, events }: Step<unknown, unknown>): void {
    if (this.#isInDoubt(state)) return;
    const confirmed = this.#confirmed.splice(0);
    const step = { before: this.#shown, move: {}, state, events };
    remember(
      this.#match.game,
      this.steps,
      confirmed.length > 0 ? { ...step, events: confirmed } : step,
    );
    this.#shown = state;
  }

  #isInDoubt(state: unknown): boolean {
    return this.#confirmsScore && this.#differ(state, this.#match.state);
  }

  #differ(one: unknown, other: unknown): boolean {
    const { score } = this.#match.game;
    return `${score?.(one)}` !== `${score?.(other)}`;
  }
}
