import type { Connection, Rollback } from "@ballpark/netplay";
import type { Ball, PaddleInput, PongConfig, PongEvent, PongState } from "@ballpark/pong";
import type { Time } from "@ballpark/rng-clock";
import type { Scene } from "../court/scene.ts";
import { LEVELS } from "../levels.ts";
import type { PongSession } from "../setup.ts";
import { type Hold, PongPlay } from "./play.ts";

type PongConnection = Connection<PongConfig, PongState, PaddleInput, PongEvent>;

const WIDTH_FOR_LEVEL_NAME = 76;
const STILL_FRAME_MS = 250;

/** Pong against a peer. The court is drawn as predicted, but a point shows only once it is confirmed. */
export class OnlinePlay extends PongPlay {
  readonly #connection: PongConnection;
  readonly #round: Rollback<PongConfig, PongState, PaddleInput, PongEvent>;
  readonly #unsubscribe: () => void;
  #confirmedMisses: PongEvent[] = [];
  #lastBall: Ball;
  #cancelStillFrame: (() => void) | undefined;

  constructor(session: PongSession, connection: PongConnection, time: Time, draw: () => void) {
    super(session, time, draw);
    this.#connection = connection;
    this.#round = connection.round as Rollback<PongConfig, PongState, PaddleInput, PongEvent>;
    this.#lastBall = session.match.state.ball;
    session.match.watch({
      onStep: (_, { events }) => this.#confirmedMisses.push(...events.filter(isMiss)),
    });
    this.#unsubscribe = connection.subscribe(() => {
      this.run();
      this.changed();
    });
    // While the clock stands, the ping still changes, and the other side's last ticks still arrive.
    const drawStill = (): void => {
      this.#cancelStillFrame = time.after(STILL_FRAME_MS, () => {
        if (!this.clock.running) draw();
        if (connection.status !== "closed") drawStill();
      });
    };
    drawStill();
  }

  override get scene(): Scene {
    const { pingMs, status } = this.#connection;
    const state = this.#shown();
    const ping =
      status === "connected"
        ? `ping ${pingMs === undefined ? "?" : Math.round(pingMs)} ms`
        : "offline";
    const note =
      state.config.width < WIDTH_FOR_LEVEL_NAME ? ping : `${LEVELS[state.level].name}, ${ping}`;
    return { ...super.scene, state, note };
  }

  override holdFor(hold: Hold): void {
    super.holdFor(hold);
    this.session.connection?.pause(true);
  }

  override resume(): void {
    this.session.connection?.pause(false);
    super.resume();
  }

  override close(): void {
    this.#unsubscribe();
    this.#cancelStillFrame?.();
    this.stop();
  }

  /** The clock follows the connection, whichever side has paused. */
  protected override run(): void {
    if (this.isOver || !this.#connection.isRunning) this.stop();
    else if (!this.clock.running) super.run();
  }

  protected override tick(): void {
    const input = this.inputOf(this.#connection.seat, this.#round.state);
    const predicted = this.#round.tick(input ?? "stay")?.events ?? [];
    const state = this.#shown();
    this.effects.observe({
      state,
      events: [...predicted.filter((event) => !isMiss(event)), ...this.#confirmedMisses],
    });
    this.#confirmedMisses = [];
    this.#lastBall = state.ball;
  }

  /** While a miss is only predicted, the ball waits at the end of the court. */
  #shown(): PongState {
    const { state } = this.#round;
    const { score } = this.session.match.state;
    const isPointOpen = state.score[0] !== score[0] || state.score[1] !== score[1];
    return isPointOpen ? { ...state, score, ball: this.#lastBall, countdown: 0 } : state;
  }
}

function isMiss({ type }: PongEvent): boolean {
  return type === "miss";
}
