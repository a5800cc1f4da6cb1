import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { pingNote } from "@ballpark/play/online/online-game.ts";
import type { Ball, PongEvent, PongState } from "@ballpark/pong";
import { Effects } from "../court/effects.ts";
import type { Scene } from "../court/scene.ts";
import { levelName } from "../levels.ts";
import type { Pong } from "../rules.ts";

const WIDTH_FOR_LEVEL_NAME = 76;

/** What the court shows of a match. Over a network it is predicted, but a point shows only once it is confirmed. */
export class LiveCourt {
  readonly effects: Effects = new Effects();
  readonly #recorded: RecordedMatch<Pong>;
  #confirmedMisses: PongEvent[] = [];
  #lastBall: Ball;

  constructor(recorded: RecordedMatch<Pong>) {
    this.#recorded = recorded;
    this.#lastBall = recorded.match.state.ball;
    recorded.match.watch({
      onStep: (_, { events }) => this.#confirmedMisses.push(...events.filter(isMiss)),
    });
  }

  /** Tell it of every tick, with the events that were predicted for it. */
  observe(predicted: PongState, events: readonly PongEvent[]): void {
    const state = this.#shown(predicted);
    const sure = [...events.filter((event) => !isMiss(event)), ...this.#confirmedMisses];
    this.effects.observe({ state, events: sure });
    this.#confirmedMisses = [];
    this.#lastBall = state.ball;
  }

  sceneOf({ state: predicted, countIn }: TickDriver<Pong>): Scene {
    const { names, connection } = this.#recorded;
    const state = this.#shown(predicted);
    const level = state.config.width < WIDTH_FOR_LEVEL_NAME ? "" : `${levelName(state)}, `;
    const note = connection && level + pingNote(connection);
    return { state, effects: this.effects, names, countIn, note };
  }

  /** While a miss is only predicted, the ball waits at the end of the court. */
  #shown(state: PongState): PongState {
    const { score } = this.#recorded.match.state;
    const isPointOpen = state.score[0] !== score[0] || state.score[1] !== score[1];
    return isPointOpen ? { ...state, score, ball: this.#lastBall, countdown: 0 } : state;
  }
}

function isMiss({ type }: PongEvent): boolean {
  return type === "miss";
}
