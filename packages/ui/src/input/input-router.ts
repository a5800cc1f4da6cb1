import type { Point } from "@ballpark/ascii-renderer";
import type { Button, ScreenEvent } from "@ballpark/platform";
import type { Time } from "@ballpark/rng-clock";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { type PlacedTarget, Targets } from "./targets.ts";

export type Input = KeyEvent | TerminalMouseEvent;

export interface Receiver {
  readonly receive: (input: Input) => void;
  /** Whether to ignore a key that was already down when this receiver came to the front. */
  readonly ignoresHeldKeys: boolean;
  /** Whether it wants each key by what it typed, and never by its place. */
  readonly asTyped?: boolean | undefined;
  /** Whether an input would destroy something. It is then only taken after a still moment. */
  readonly destroys?: ((input: Input) => boolean) | undefined;
  /** Keys that it can take one after another with no render between. */
  readonly keepsUpWith?: readonly string[] | undefined;
  /** Set while it has a text field selected. */
  readonly field?: TextField | undefined;
}

export interface TextField {
  add(text: string): void;
  replace(text: string): void;
}

export interface RouterOwner {
  readonly time: Time;
  hasReleases(): boolean;
  /** The key that leaves the screen, if there is one to go back to. */
  leaveKey?(): string | undefined;
  /** Has React render what has changed. */
  settle(): void;
  tell(message: string): void;
}

/** Longer than the gap of a double tap, and shorter than it takes to read a question. */
export const GUARD_MS = 300;
/** A held key starts to repeat within the first, and then goes on at least as fast as the second. */
const REPEAT_DELAY_MS = 750;
const REPEAT_GAP_MS = 150;
const MAX_REMEMBERED_KEYS = 64;

/** Hands each input to the receiver in front: a dialogue if one is open, else the screen. */
export class InputRouter {
  /** The keys of the bindings that are in force. */
  readonly bound: Set<readonly string[]> = new Set();
  readonly targets: Targets = new Targets(() => this.#owner.leaveKey?.());
  readonly #owner: RouterOwner;
  readonly #receivers: Receiver[] = [];
  readonly #places = new WeakMap<Receiver, number>();
  #lastPlace = 0;
  readonly #recent = new Map<string, { at: number; gap: number; reached: Receiver | undefined }>();
  /** A key that may be a first repeat. It is a real press if no second repeat follows. */
  #doubtful: { key: KeyEvent; receiver: Receiver; cancel: () => void } | undefined;
  /** When the receiver in front took over from another, or a letter was last typed. */
  #stillSince = -Infinity;
  /** The target that the last click began to slide. */
  #slider: PlacedTarget | undefined;

  constructor(owner: RouterOwner) {
    this.#owner = owner;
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
    if (receiver === this.front && behind.length > 0) this.#stillSince = this.#owner.time.now();
    return () => {
      if (receiver === this.front) this.#stillSince = this.#owner.time.now();
      this.#receivers.splice(this.#receivers.indexOf(receiver), 1);
    };
  }

  /** `at` is when the event came, which for one that has waited is before its receiver appeared. */
  route(event: Exclude<ScreenEvent, { type: "focus" }>, at: number): void {
    const field = this.front?.field;
    if (event.type === "key") this.#routeKey(this.#named(event), at);
    else if (event.type === "mouse") this.#routeMouse(event, at);
    else if (event.type === "press") this.#press(this.targets.find(event.target), at);
    else if (event.type === "edit") field?.replace(firstLine(event.text));
    else if (field) field.add(firstLine(event.text.trim()));
    else this.#owner.tell("Pasted text only goes into a text field.");
  }

  /** Presses a key and lets it go, for a hint or a button that stands for it. */
  pressKey(name: string): void {
    const key = { type: "key", name, text: "", ctrl: false, alt: false } as const;
    const receiver = this.front;
    receiver?.receive({ ...key, phase: "press" });
    receiver?.receive({ ...key, phase: "release" });
  }

  #routeMouse(mouse: TerminalMouseEvent, at: number): void {
    const target = mouse.action === "click" ? this.targets.at(mouse) : undefined;
    const slider = mouse.action === "move" && this.#slider && this.targets.find(this.#slider);
    if (!slider) this.#slider = undefined;
    if (mouse.action === "move") this.targets.at(mouse)?.hover?.();
    if (target) this.#press(target, at, mouse);
    else if (slider && "press" in slider) slider.press(cellOf(slider, mouse), true);
    else if (!this.#isTooSoon(mouse, at)) this.front?.receive(mouse);
  }

  #press(target: PlacedTarget | Button | undefined, at: number, cell?: Point): void {
    if (!target || isFresh(this.targets.shownSince(target), at)) return;
    if ("press" in target) {
      if (target.slides) this.#slider = target;
      const middle = { x: target.width >> 1, y: target.height >> 1 };
      target.press(cell ? cellOf(target, cell) : middle, cell !== undefined);
    } else {
      this.pressKey(target.key);
    }
  }

  #isTooSoon(input: Input, at: number): boolean {
    if (this.front?.destroys?.(input)) return isFresh(this.#stillSince, at);
    if (input.type === "key" && input.text && input.phase === "press")
      this.#stillSince = Math.max(this.#stillSince, at);
    return false;
  }

  /** The key with the name that it acts by, on any layout. */
  #named(key: KeyEvent): KeyEvent {
    const isBound = (name: string): boolean => [...this.bound].some((keys) => keys.includes(name));
    if (this.front?.asTyped || isBound(key.name)) return key;
    const name = placeOf(key);
    if (!this.front?.field && key.phase === "press" && isUnplaced(name))
      this.#owner.tell(
        `The key ${name} does nothing here. Switch to a Latin layout, or choose keys in Settings.`,
      );
    return { ...key, name };
  }

  #routeKey(key: KeyEvent, at: number): void {
    const repeatsDoubtful = this.#doubtful?.key.name === key.name;
    if (this.#doubtful) {
      this.#resolveDoubt(!repeatsDoubtful);
      this.#owner.settle();
    }
    const receiver = this.front;
    if (!receiver || this.#isTooSoon(key, at)) return;
    if (!this.#owner.hasReleases()) this.#routeGuessing(key, receiver, repeatsDoubtful);
    else if (this.#isNewTo(receiver, key)) receiver.receive(key);
  }

  #isNewTo(receiver: Receiver, key: KeyEvent): boolean {
    if (key.phase === "press") this.#remember(key, 0, receiver);
    return !receiver.ignoresHeldKeys || this.#recent.get(key.name)?.reached === receiver;
  }

  #routeGuessing(key: KeyEvent, receiver: Receiver, isRepeat: boolean): void {
    const last = this.#recent.get(key.name);
    const gap = last ? this.#owner.time.now() - last.at : Infinity;
    const mayBeHeld =
      receiver.ignoresHeldKeys && gap < REPEAT_DELAY_MS && last?.reached !== receiver;
    this.#remember(key, gap, mayBeHeld ? undefined : receiver);
    if (!mayBeHeld) {
      receiver.receive(key);
    } else if (!isRepeat && Math.max(gap, last?.gap ?? 0) >= REPEAT_GAP_MS) {
      const cancel = this.#owner.time.after(REPEAT_GAP_MS, () => this.#resolveDoubt(true));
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
    this.#recent.set(key.name, { at: this.#owner.time.now(), gap, reached });
  }
}

/** The one guard against accidents: a double tap, a late key, or pasted text that came as keys. */
function isFresh(since: number, at: number): boolean {
  return at - since < GUARD_MS;
}

/** The target's cell that is nearest to one of the window's. */
function cellOf({ x, y, width, height }: PlacedTarget, cell: Point): Point {
  const within = (offset: number, size: number): number => Math.max(0, Math.min(size - 1, offset));
  return { x: within(cell.x - x, width), y: within(cell.y - y, height) };
}

/**
 * A key's place on a US keyboard. A character that such a keyboard has too stays itself, or AZERTY's
 * A would be Q and leave. The top row gives digits all the same.
 */
function placeOf({ name, base = name }: KeyEvent): string {
  return /^[ -~]/.test(name) && !(/^\d$/.test(base) && /^[&"'(_]$/.test(name)) ? name : base;
}

/** Whether it is a letter of another script, whose place on the keyboard is not known. */
function isUnplaced(name: string): boolean {
  return /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(name);
}

function firstLine(text: string): string {
  return text.split("\n", 1)[0]?.replaceAll("\t", " ") ?? "";
}
