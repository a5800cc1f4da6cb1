import type { KeyEvent } from "@ballpark/terminal-io";

/** Without releases, a held input lasts this long after a press, and this long after a repeat. */
const PRESS_MS = 250;
const REPEAT_MS = 120;
/** Presses that may wait for their tick, so that a quick double turn is not lost. */
const MAX_WAITING = 2;

/** How to tell that a held key is still down. */
export type Holding = "releases" | "repeats" | "latch";

/** Only the last key pressed repeats, so without releases two people cannot both hold one. */
export function holdingFor(hasReleases: boolean, people: number): Holding {
  if (hasReleases) return "releases";
  return people > 1 ? "latch" : "repeats";
}

/** Turns one person's keys into an input for each tick. */
export class KeySource {
  readonly #held: readonly string[];
  readonly #holding: Holding;
  #presses: string[] = [];
  /** The held inputs whose keys are down, the latest last. */
  #down: { readonly input: string; readonly until: number }[] = [];

  /** `held` are the inputs that last while their key is down. Any other acts once for a press. */
  constructor(held: readonly string[], holding: Holding) {
    this.#held = held;
    this.#holding = holding;
  }

  key(input: string, phase: KeyEvent["phase"], now: number): void {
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
    if (this.#holding === "releases") this.#down = [...others, { input, until: Infinity }];
    else if (this.#holding === "repeats")
      this.#down = [{ input, until: now + (isDown ? REPEAT_MS : PRESS_MS) }];
    // Latched, it lasts until another held key, which only stops it.
    else if (others.length === 0) this.#down = [{ input, until: Infinity }];
    else this.stop();
  }

  /** Ask once a tick. */
  next(legal: readonly string[], now: number): string | undefined {
    const isOn = ({ input, until }: { input: string; until: number }): boolean =>
      until > now && legal.includes(input);
    let press = this.#presses.shift();
    while (press !== undefined && !legal.includes(press)) press = this.#presses.shift();
    return press ?? this.#down.findLast(isOn)?.input;
  }

  /** Forgets the keys, as after a pause, when releases may have been missed. */
  stop(): void {
    this.#presses = [];
    this.#down = [];
  }
}
