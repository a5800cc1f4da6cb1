import type { Time } from "@ballpark/rng-clock";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";

export type Input = KeyEvent | TerminalMouseEvent;

export interface Receiver {
  readonly receive: (input: Input) => void;
  /** Whether to ignore a key that was already down when this receiver came to the front. */
  readonly ignoresHeldKeys: boolean;
  /** Whether it wants each key by what it typed, and never by its place. */
  readonly asTyped?: boolean | undefined;
  /** Whether a key that may have been pasted can do no harm here. A slow link bunches real keys too. */
  readonly isHarmless?: ((name: string) => boolean) | undefined;
  /** Keys that it can take one after another with no render between. */
  readonly keepsUpWith?: readonly string[] | undefined;
  /** Set while it has a text field that takes what is pasted. */
  readonly paste?: ((text: string) => void) | undefined;
}

/** A held key starts to repeat within the first, and then goes on at least as fast as the second. */
const REPEAT_DELAY_MS = 750;
const REPEAT_GAP_MS = 150;
const MAX_REMEMBERED_KEYS = 64;

/** Hands each input to the receiver in front: a dialogue if one is open, else the screen. */
export class InputRouter {
  readonly #time: Time;
  readonly #hasReleases: () => boolean;
  readonly #receivers: Receiver[] = [];
  readonly #places = new WeakMap<Receiver, number>();
  #lastPlace = 0;
  readonly #recent = new Map<string, { at: number; gap: number; reached: Receiver | undefined }>();
  /** A key that may be a first repeat. It is a real press if no second repeat follows. */
  #doubtful: { key: KeyEvent; receiver: Receiver; cancel: () => void } | undefined;

  constructor(time: Time, hasReleases: () => boolean) {
    this.#time = time;
    this.#hasReleases = hasReleases;
  }

  get front(): Receiver | undefined {
    return this.#receivers.at(-1);
  }

  /** A place in front of all that were given before. */
  nextPlace(): number {
    return this.#lastPlace++;
  }

  /** Puts a receiver at its place, or else in front. Returns a function that takes it away. */
  add(receiver: Receiver, place: number = this.nextPlace()): () => void {
    this.#places.set(receiver, place);
    const behind = this.#receivers.filter((other) => (this.#places.get(other) ?? 0) < place);
    this.#receivers.splice(behind.length, 0, receiver);
    return () => this.#receivers.splice(this.#receivers.indexOf(receiver), 1);
  }

  /** `settle` lets the screen catch up when one call delivers two inputs. */
  route(input: Input, settle: () => void): void {
    const repeatsDoubtful = input.type === "key" && this.#doubtful?.key.name === input.name;
    if (input.type === "key" && this.#doubtful) {
      this.#resolveDoubt(!repeatsDoubtful);
      settle();
    }
    const receiver = this.#receivers.at(-1);
    if (!receiver) return;
    if (input.type === "mouse") receiver.receive(input);
    else if (!this.#hasReleases()) this.#routeGuessing(input, receiver, repeatsDoubtful);
    else if (this.#isNewTo(receiver, input)) receiver.receive(input);
  }

  #isNewTo(receiver: Receiver, key: KeyEvent): boolean {
    if (key.phase === "press") this.#remember(key, 0, receiver);
    return !receiver.ignoresHeldKeys || this.#recent.get(key.name)?.reached === receiver;
  }

  #routeGuessing(key: KeyEvent, receiver: Receiver, isRepeat: boolean): void {
    const last = this.#recent.get(key.name);
    const gap = last ? this.#time.now() - last.at : Infinity;
    const mayBeHeld =
      receiver.ignoresHeldKeys && gap < REPEAT_DELAY_MS && last?.reached !== receiver;
    this.#remember(key, gap, mayBeHeld ? undefined : receiver);
    if (!mayBeHeld) {
      receiver.receive(key);
    } else if (!isRepeat && Math.max(gap, last?.gap ?? 0) >= REPEAT_GAP_MS) {
      const cancel = this.#time.after(REPEAT_GAP_MS, () => this.#resolveDoubt(true));
      this.#doubtful = { key, receiver, cancel };
    }
  }

  #resolveDoubt(wasPress: boolean): void {
    const doubtful = this.#doubtful;
    this.#doubtful = undefined;
    doubtful?.cancel();
    if (!wasPress || !doubtful || doubtful.receiver !== this.#receivers.at(-1)) return;
    this.#remember(doubtful.key, Infinity, doubtful.receiver);
    doubtful.receiver.receive(doubtful.key);
  }

  #remember(key: KeyEvent, gap: number, reached: Receiver | undefined): void {
    if (this.#recent.size > MAX_REMEMBERED_KEYS) this.#recent.clear();
    this.#recent.set(key.name, { at: this.#time.now(), gap, reached });
  }
}
