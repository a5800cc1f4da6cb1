import type { Pair } from "@ballpark/core";
import type { Track } from "@ballpark/plugin";
import type { KeyEvent, Steering } from "@ballpark/terminal-io";
import { GlideSteering, HoldSteering, LatchSteering } from "@ballpark/terminal-io";

/** Without releases, a held input lasts this long after a press, and this long after a repeat. */
const PRESS_MS = 250;
const REPEAT_MS = 120;
/** Presses that may wait for their tick, so that a quick double turn is not lost. */
const MAX_WAITING = 2;

/** How to tell that a key is still down: by its release, by its repeats, or until another is pressed. */
export type Scheme = "hold" | "glide" | "latch";

/** Only the last key pressed repeats, so without releases two people cannot both hold one. */
export function schemeFor(hasReleases: boolean, people: number): Scheme {
  if (hasReleases) return "hold";
  return people > 1 ? "latch" : "glide";
}

/** Turns one person's keys and pointer into an input for each tick, so both have the same top speed. */
export class KeySource {
  readonly #held: readonly string[];
  readonly #scheme: Scheme;
  readonly #pair: readonly string[];
  readonly #steering: Steering | undefined;
  #presses: string[] = [];
  /** The held inputs whose keys are down, the latest last. */
  #down: { readonly input: string; readonly until: number }[] = [];
  #pointed: (() => number) | undefined;
  #position: number | undefined;
  /** The last two distances that the steered thing went in a tick. One alone may have been a jump. */
  #strides: Pair<number> = [0, 0];

  /** `held` inputs last while their key is down, and any other acts once for a press. A `pair` steers. */
  constructor(
    held: readonly string[],
    scheme: Scheme,
    pair?: { readonly inputs: Pair<string>; readonly perTap: number },
  ) {
    this.#held = held;
    this.#scheme = scheme;
    this.#pair = pair?.inputs ?? [];
    if (pair && scheme === "glide") this.#steering = new GlideSteering(pair.perTap);
    else if (pair) this.#steering = scheme === "hold" ? new HoldSteering() : new LatchSteering(2);
  }

  key(input: string, phase: KeyEvent["phase"], now: number): void {
    if (this.#pair.includes(input)) {
      this.#pointed = undefined;
      this.#steering?.key(input === this.#pair[0] ? -1 : 1, phase, now);
      return;
    }
    const isDown = this.#down.some((each) => each.input === input && each.until > now);
    const others = this.#down.filter((each) => each.input !== input);
    if (phase === "release") {
      this.#down = others;
      return;
    }
    // A held input counts as a press too, so that a tap between two ticks still acts once.
    if (!isDown && this.#presses.at(-1) !== input && this.#presses.length < MAX_WAITING)
      this.#presses.push(input);
    if (!this.#held.includes(input)) return;
    if (this.#scheme === "hold") this.#down = [...others, { input, until: Infinity }];
    else if (this.#scheme === "glide")
      this.#down = [{ input, until: now + (isDown ? REPEAT_MS : PRESS_MS) }];
    // Latched, it lasts until another held key, which only stops it.
    else if (others.length === 0) this.#down = [{ input, until: Infinity }];
    else this.stop();
  }

  /** Steers to a position, until a key of the pair is pressed. It is asked for on each tick. */
  pointAt(position: () => number): void {
    this.#steering?.stop();
    this.#pointed = position;
  }

  /** Ask once a tick. */
  next(legal: readonly string[], now: number, track?: Track): string | undefined {
    const isOn = ({ input, until }: { input: string; until: number }): boolean =>
      until > now && legal.includes(input);
    let press = this.#presses.shift();
    while (press !== undefined && !legal.includes(press)) press = this.#presses.shift();
    return press ?? (track && this.#steer(track, now)) ?? this.#down.findLast(isOn)?.input;
  }

  /** Forgets the keys, as after a pause, when releases may have been missed. */
  stop(): void {
    this.#presses = [];
    this.#down = [];
    this.#pointed = undefined;
    this.#steering?.stop();
  }

  #steer({ position, last }: Track, now: number): string | undefined {
    // A track may change in length, so the latch is told only whether it is at an end.
    const end = position <= 0 ? 0 : position >= last ? 2 : 1;
    const stride = Math.abs(position - (this.#position ?? position));
    if (stride > 0) this.#strides = [this.#strides[1], stride];
    this.#position = position;
    const way = this.#pointed
      ? this.#wayOver(this.#pointed() - position)
      : this.#steering?.steer(this.#scheme === "latch" ? end : position, now);
    return way ? this.#pair[way < 0 ? 0 : 1] : undefined;
  }

  /** A step that would bring it no nearer is not taken, or a quick thing would shake round the pointer. */
  #wayOver(gap: number): number {
    return 2 * Math.abs(gap) <= Math.min(...this.#strides) ? 0 : Math.round(gap);
  }
}
