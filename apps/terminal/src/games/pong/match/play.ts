import { ofSeat, type Seat } from "@ballpark/core";
import { type PaddleInput, type PongState, pong } from "@ballpark/pong";
import { Clock, Random, type Time } from "@ballpark/rng-clock";
import { Observable } from "../../../observable.ts";
import { peopleIn } from "../../players.ts";
import { Effects } from "../court/effects.ts";
import type { Scene } from "../court/scene.ts";
import type { PongSession } from "../setup.ts";
import { PaddleControls, type Scheme } from "./controls.ts";

/** Why the game stands still. */
export type Hold = "help" | "pause" | "leave";

const COUNT_IN_TICKS = 36;
/** A shorter delay is a busy machine: its time is dropped, but play goes on. */
const SLEEP_MS = 1500;

/** A game of Pong in real time. It tells React only of holds and the end; frames go straight to `draw`. */
export class PongPlay extends Observable {
  readonly session: PongSession;
  hold: Hold | undefined;
  protected readonly effects: Effects = new Effects();
  protected readonly clock: Clock;
  protected countIn = 0;
  readonly #time: Time;
  readonly #controls = new Map<Seat, PaddleControls>();
  readonly #botRandom: Random;

  constructor(session: PongSession, time: Time, draw: () => void) {
    super();
    this.session = session;
    this.#time = time;
    this.#botRandom = new Random(session.match.seed, "bot", session.match.steps);
    this.clock = new Clock({
      time,
      ticksPerSecond: pong.stepsPerSecond,
      onTick: () => (this.countIn > 0 ? this.countIn-- : this.tick()),
      onFrame: draw,
      maxCatchUpMs: 500,
      onStall: (ms) => ms > SLEEP_MS && this.holdFor("pause"),
    });
  }

  get isOver(): boolean {
    return this.session.match.winner !== null;
  }

  get scene(): Scene {
    const countIn = Math.ceil((3 * this.countIn) / COUNT_IN_TICKS);
    return {
      state: this.session.match.state,
      effects: this.effects,
      names: this.session.names,
      countIn,
    };
  }

  controlsOf(seat: Seat): PaddleControls | undefined {
    return this.#controls.get(seat);
  }

  steerBy(scheme: Scheme): void {
    const { court } = this.session.match.state;
    for (const seat of peopleIn(this.session.setup))
      this.#controls.set(seat, new PaddleControls(court, scheme));
  }

  holdFor(hold: Hold): void {
    if (this.isOver) return;
    this.hold = hold;
    this.stop();
    this.session.flush();
    this.changed();
  }

  /** Starts play, or counts back in to it. */
  resume(): void {
    this.hold = undefined;
    if (!this.isOver) this.run();
    this.changed();
  }

  stop(): void {
    this.countIn = 0;
    this.clock.pause();
    for (const controls of this.#controls.values()) controls.stop();
  }

  close(): void {
    this.stop();
    this.session.close();
  }

  nextLevel(): void {
    const { match } = this.session;
    const call = "next-level";
    if (pong.calls(match.state).includes(call)) this.effects.observe(match.play({ call }));
  }

  protected run(): void {
    const { countdown, ticks } = this.session.match.state;
    this.countIn = countdown === 0 && ticks > 0 ? COUNT_IN_TICKS : 0;
    this.clock.start();
  }

  protected tick(): void {
    const { match } = this.session;
    this.effects.observe(
      match.play({ p1: this.inputOf(1, match.state), p2: this.inputOf(2, match.state) }),
    );
    if (!this.isOver) return;
    this.stop();
    this.changed();
  }

  protected inputOf(seat: Seat, state: PongState): PaddleInput | undefined {
    const { bot } = ofSeat(this.session.setup.sitters, seat);
    if (bot) return bot({ state, seat, legal: pong.legal(state, seat), random: this.#botRandom });
    const paddle = (seat === 2 && state.left) || state.right;
    return this.#controls.get(seat)?.input(paddle.top, this.#time.now());
  }
}
