import { type Bot, Match, type Pair, type Seat } from "@ballpark/core";
import {
  type PaddleInput,
  type PongConfig,
  type PongEvent,
  type PongState,
  pong,
} from "@ballpark/pong";
import { Clock, Random, type Time } from "@ballpark/rng-clock";
import { Observable } from "../../observable.ts";
import { PaddleControls, type Scheme } from "./controls.ts";
import { Effects } from "./effects.ts";
import type { Scene } from "./scene.ts";

/** Why the game stands still. */
export type Hold = "help" | "pause" | "leave" | "over";

const COUNT_IN_TICKS = 36;

interface PlayOptions {
  readonly config: Partial<PongConfig>;
  readonly seed: string;
  readonly names: Pair<string>;
  readonly people: readonly Seat[];
  readonly opponent: Bot<PongState, PaddleInput> | undefined;
  readonly time: Time;
  readonly draw: () => void;
}

/** A game of Pong in real time. It tells React only of holds; frames go straight to `draw`. */
export class PongPlay extends Observable {
  readonly match: Match<PongConfig, PongState, PaddleInput, PongEvent>;
  hold: Hold | undefined;
  readonly #options: PlayOptions;
  readonly #effects = new Effects();
  readonly #clock: Clock;
  readonly #controls = new Map<Seat, PaddleControls>();
  readonly #botRandom: Random;
  #countIn = 0;

  constructor(options: PlayOptions) {
    super();
    this.#options = options;
    this.match = new Match(pong, options.config, options.seed);
    this.#botRandom = new Random(options.seed, "bot", 2);
    this.#clock = new Clock({
      time: options.time,
      ticksPerSecond: pong.stepsPerSecond,
      onTick: () => this.#tick(),
      onFrame: options.draw,
      maxCatchUpMs: 500,
      onStall: () => this.holdFor("pause"),
    });
  }

  get scene(): Scene {
    const countIn = Math.ceil((3 * this.#countIn) / COUNT_IN_TICKS);
    return { state: this.match.state, effects: this.#effects, names: this.#options.names, countIn };
  }

  controlsOf(seat: Seat): PaddleControls | undefined {
    return this.#controls.get(seat);
  }

  steerBy(scheme: Scheme): void {
    const { court } = this.match.state;
    for (const seat of this.#options.people)
      this.#controls.set(seat, new PaddleControls(court, scheme));
  }

  holdFor(hold: Hold): void {
    if (this.hold === "over") return;
    this.hold = hold;
    this.#countIn = 0;
    this.stop();
    this.changed();
  }

  /** Starts play, or counts back in to it. */
  readonly resume = (): void => {
    if (this.hold && this.match.state.countdown === 0) this.#countIn = COUNT_IN_TICKS;
    this.hold = undefined;
    this.#clock.start();
    this.changed();
  };

  stop(): void {
    this.#clock.pause();
    for (const controls of this.#controls.values()) controls.stop();
  }

  nextLevel(): void {
    const call = "next-level";
    if (pong.calls(this.match.state).includes(call))
      this.#effects.observe(this.match.play({ call }));
  }

  #tick(): void {
    if (this.#countIn > 0) {
      this.#countIn--;
      return;
    }
    const now = this.#options.time.now();
    const { state } = this.match;
    const p1 = this.#controls.get(1)?.input(state.right.top, now);
    const p2 =
      this.#options.opponent?.({
        state,
        seat: 2,
        legal: pong.legal(state, 2),
        random: this.#botRandom,
      }) ?? this.#controls.get(2)?.input(state.left?.top ?? 0, now);
    this.#effects.observe(this.match.play({ p1, p2 }));
    if (this.match.winner) this.holdFor("over");
  }
}
