import type { Game, Seat } from "@ballpark/core";
import { Observable } from "@ballpark/platform";
import type { Animation, Frame, PlayedStep } from "@ballpark/plugin";
import { recentCount, type Seen, Viewer } from "@ballpark/plugin/host";
import { Clock, type Time } from "@ballpark/rng-clock";
import { viewerSeat } from "../match/participants.ts";
import type { TurnDriver } from "../match/turn-driver.ts";
import { newsOf } from "./words.ts";

/** Long enough to see one's own move land before the reply. */
const BOT_DELAY_MS = 550;

export type Phase = Pick<Frame, "progress" | "cheer">;

/** Where an animation is after so many milliseconds. */
export function phaseAt({ ms, cheerMs = 0 }: Animation, passed: number): Phase {
  if (passed < ms) return { progress: passed / ms };
  return passed < ms + cheerMs ? { cheer: (passed - ms) / cheerMs } : {};
}

/** Where two people with secrets share a screen: the one who is to act, if it shows another's view. */
export function nextViewer<G extends Game>(
  { recorded: { match, people }, awaitedSeat }: TurnDriver<G>,
  { seat }: Viewer,
): Seat | undefined {
  return match.game.view && people.length > 1 && awaitedSeat !== seat ? awaitedSeat : undefined;
}

/**
 * Paces a match in turns for the eye: it shows each step for as long as the game's `animation` says,
 * and only then lets a bot reply. Its listeners hear of the driver's changes, and of each new phase.
 */
export class Pacer<G extends Game = Game> extends Observable {
  phase: Phase = {};
  readonly #driver: TurnDriver<G>;
  readonly #time: Time;
  readonly #animationOf: (step: PlayedStep<G>) => Animation | undefined;
  readonly #frames: Clock;
  readonly #unsubscribe: () => void;
  #showing: { readonly animation: Animation; readonly since: number } | undefined;
  #viewer: Viewer;
  #steps: number;
  #isRunning = false;
  #botsMayAct = false;
  #cancelBot: (() => void) | undefined;

  constructor(
    driver: TurnDriver<G>,
    time: Time,
    onFrame: () => void,
    animationOf: (step: PlayedStep<G>) => Animation | undefined,
  ) {
    super();
    this.#driver = driver;
    this.#time = time;
    this.#animationOf = animationOf;
    this.#viewer = new Viewer(driver.recorded, driver.recorded.people);
    this.#steps = driver.recorded.turns.length;
    this.#frames = new Clock({ time, ticksPerSecond: 60, onTick: () => this.#tick(), onFrame });
    this.#unsubscribe = driver.subscribe(() => this.#follow());
  }

  /** Whether a step is under way on screen, so that its outcome is not to be told yet. */
  get isActing(): boolean {
    return this.phase.progress !== undefined;
  }

  /** The steps whose outcome has been seen. */
  get seenSteps(): number {
    return this.#steps - (this.isActing ? 1 : 0);
  }

  /** Whose view is on screen. `null` is a spectator. */
  get viewer(): Seat | null {
    return this.#viewer.seat;
  }

  /** The person who is to act, while the screen is not yet theirs. */
  get nextViewer(): Seat | undefined {
    return nextViewer(this.#driver, this.#viewer);
  }

  /** The match as it is on screen just now. */
  get moment(): Pick<Frame<G>, "state" | "events" | "recent" | "winner" | "seat"> & Seen & Phase {
    const { turns, match, people } = this.#driver.recorded;
    const recent = turns.leadingTo(turns.length, recentCount(match.game));
    const seen = this.#viewer.moment({ state: match.state, recent, ...this.phase });
    const winner = this.isActing ? null : match.winner;
    const seat = this.viewer ?? viewerSeat(people, this.#driver.awaitedSeat);
    return { ...(seen as Seen & Frame<G>), winner, seat, ...this.phase };
  }

  /** What the last step that has been seen came to. */
  get news(): string | undefined {
    const { entry, turns, names } = this.#driver.recorded;
    const last = this.seenSteps > 0 ? turns.at(this.seenSteps - 1) : undefined;
    const seen = last && this.#viewer.step(last);
    return seen && newsOf(entry, seen.move, seen.events, names);
  }

  /** Lets time run, or stops it and cuts short what is being shown. */
  run(isRunning: boolean, botsAreReady = true): void {
    this.#botsMayAct = isRunning && botsAreReady;
    this.#isRunning = isRunning;
    this.#runClock();
    if (isRunning) this.#cueBot();
    else this.#show(undefined);
  }

  /** Shows one person's view, or with nobody, a spectator's. */
  passTo(seat: Seat | undefined): void {
    this.#viewer = new Viewer(this.#driver.recorded, seat ? [seat] : []);
    this.#runClock();
    this.#show(undefined);
  }

  close(): void {
    this.#unsubscribe();
    this.#frames.pause();
    this.#cancelBot?.();
  }

  /** Changing places takes nobody's time. */
  #runClock(): void {
    this.#driver.run(this.#isRunning && !this.nextViewer);
  }

  #follow(): void {
    if (this.nextViewer) this.#runClock();
    const { turns } = this.#driver.recorded;
    const added = turns.length - this.#steps;
    const step = added > 0 ? turns.at(-1) : undefined;
    this.#steps = turns.length;
    if (added === 0) this.changed();
    else this.#show(step && this.#animationOf(this.#viewer.step(step) as PlayedStep<G>));
  }

  #show(animation: Animation | undefined): void {
    this.#showing = animation && { animation, since: this.#time.now() };
    this.phase = animation ? phaseAt(animation, 0) : {};
    this.#frames.pause();
    if (animation) this.#frames.start();
    this.#cueBot();
    this.changed();
  }

  #tick(): void {
    if (!this.#showing) return;
    const wasActing = this.isActing;
    this.phase = phaseAt(this.#showing.animation, this.#time.now() - this.#showing.since);
    if (!this.isActing && this.phase.cheer === undefined) this.#show(undefined);
    else if (wasActing && !this.isActing) this.changed();
  }

  #cueBot(): void {
    this.#cancelBot?.();
    if (this.#botsMayAct && !this.#showing && this.#driver.canPoll)
      this.#cancelBot = this.#time.after(BOT_DELAY_MS, () => this.#driver.poll());
  }
}
