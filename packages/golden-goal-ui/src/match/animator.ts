import type { ActionEvent } from "@ballpark/golden-goal";
import { clocksOf } from "@ballpark/golden-goal-coach/match/clocks.ts";
import { beforeRestart, scorerOf } from "@ballpark/golden-goal-coach/match/goal.ts";
import type { GoldenGoalDriver, GoldenGoalTurn } from "@ballpark/golden-goal-coach/rules.ts";
import { COMMENTARY_TURNS } from "@ballpark/golden-goal-coach/words/standing.ts";
import { Observable } from "@ballpark/platform/observable.ts";
import { Clock, type Time } from "@ballpark/rng-clock";
import { BOT_DELAY_MS } from "@ballpark/ui/match/turn-screen.tsx";
import type { Cheer, Motion, PitchScene } from "../pitch/pitch-scene.ts";

const SLIDE_MS = 140;
const FLIGHT_MS = 600;
/** It holds up a bot's kick-off, but no key. */
const CELEBRATION_MS = 1100;

interface Showing {
  readonly turn: GoldenGoalTurn;
  readonly event: ActionEvent;
  readonly startedAt: number;
  /** Once the ball is in the net: the turn as far as its goal. */
  goal?: GoldenGoalTurn;
}

export function travelMs({ action }: ActionEvent): number {
  return action === "kick" ? FLIGHT_MS : SLIDE_MS;
}

/** Paces a match for the eye: it plays each action out on screen, and only then lets a bot reply. */
export class Animator extends Observable {
  readonly #driver: GoldenGoalDriver;
  readonly #time: Time;
  readonly #slides: boolean;
  readonly #frames: Clock;
  #showing: Showing | undefined;
  #seenTurns: number;
  #clocksShown = "";
  #isRunning = false;
  #botsAreReady = false;
  readonly #unsubscribe: () => void;
  #cancelBot: (() => void) | undefined;

  constructor(driver: GoldenGoalDriver, time: Time, draw: () => void, reducedMotion: boolean) {
    super();
    this.#driver = driver;
    this.#time = time;
    this.#slides = !reducedMotion;
    this.#seenTurns = driver.recorded.turns.length;
    this.#frames = new Clock({
      time,
      ticksPerSecond: 60,
      onTick: () => this.#tick(),
      onFrame: draw,
    });
    const stops = [
      driver.subscribe(() => this.#follow()),
      driver.beat.listen(() => this.#showClocks()),
    ];
    this.#unsubscribe = () => {
      for (const stop of stops) stop();
    };
  }

  /** The latest turns whose outcome the players have seen. */
  get turns(): readonly GoldenGoalTurn[] {
    const { turns } = this.#driver.recorded;
    const seen = turns.leadingTo(turns.length - (this.#showing ? 1 : 0), COMMENTARY_TURNS);
    return this.#showing?.goal ? [...seen, this.#showing.goal] : seen;
  }

  /** The state that the players see, which is behind the match's while an action is shown. */
  get state(): PitchScene["state"] {
    return this.#showing?.goal?.state ?? this.#showing?.turn.before ?? this.#driver.state;
  }

  get motion(): Motion | undefined {
    if (!this.#showing || this.#showing.goal) return undefined;
    const { event, startedAt } = this.#showing;
    return { event, progress: Math.min(1, (this.#time.now() - startedAt) / travelMs(event)) };
  }

  get cheer(): Cheer | undefined {
    if (!this.#showing?.goal) return undefined;
    const { event, startedAt } = this.#showing;
    const ms = this.#time.now() - startedAt - travelMs(event);
    return { seat: event.seat, progress: Math.min(1, ms / CELEBRATION_MS) };
  }

  /** Lets time run. Bots wait until they can answer without freezing the screen. */
  start(botsAreReady: boolean): void {
    this.#isRunning = true;
    this.#botsAreReady = botsAreReady;
    this.#driver.run(true);
    this.#cueBot();
  }

  stop(): void {
    this.#isRunning = false;
    this.#driver.run(false);
    this.#skip();
  }

  close(): void {
    this.#isRunning = false;
    this.#skip();
    this.#unsubscribe();
  }

  /** Cuts the action being shown short. */
  #skip(): void {
    const wasShowing = this.#showing !== undefined;
    this.#showing = undefined;
    this.#frames.pause();
    this.#cueBot();
    if (wasShowing) this.changed();
  }

  #follow(): void {
    const { turns } = this.#driver.recorded;
    const turn = turns.at(-1);
    const event = turn?.events.find((each) => "action" in each);
    const isNew = turns.length > this.#seenTurns;
    if (turns.length !== this.#seenTurns) {
      this.#seenTurns = turns.length;
      this.#skip();
    }
    if (isNew && turn && event && (this.#slides || event.action === "kick")) {
      this.#cancelBot?.();
      this.#showing = { turn, event, startedAt: this.#time.now() };
      this.#frames.start();
    }
    this.changed();
  }

  #showClocks(): void {
    const clocks = JSON.stringify(clocksOf(this.#driver));
    if (clocks !== this.#clocksShown) this.changed();
    this.#clocksShown = clocks;
  }

  #tick(): void {
    if (!this.#showing) return;
    const { turn, event, startedAt, goal } = this.#showing;
    const sinceArrival = this.#time.now() - startedAt - travelMs(event);
    if (sinceArrival >= (scorerOf(turn) ? CELEBRATION_MS : 0)) this.#skip();
    else if (sinceArrival >= 0 && !goal) {
      this.#showing.goal = beforeRestart(turn);
      this.changed();
    }
  }

  #cueBot(): void {
    this.#cancelBot?.();
    if (!this.#isRunning || !this.#botsAreReady || this.#showing || !this.#driver.canPoll) return;
    this.#cancelBot = this.#time.after(BOT_DELAY_MS, () => this.#driver.poll());
  }
}
