import type { Time } from "@ballpark/rng-clock";
import type { TerminalInput } from "./burst.ts";
import { InputQueue, shortcutOf } from "./input-queue.ts";
import { InputRouter } from "./input-router.ts";
import { Keyboard } from "./keyboard.ts";

export interface DispatchOwner {
  readonly time: Time;
  soon(callback: () => void): void;
  hasReleases(): boolean;
  /** Does some work, and has React render what it changed. */
  flushSync(work: () => void): void;
  /** Runs before each event, and returns whether to go on with it. */
  prepare(): boolean;
  onBacklog(isBehind: boolean): void;
  onFocus(isFocused: boolean): void;
  /** A key or a click is about to reach the screen. */
  onActivity(): void;
  /** Ctrl and a key. */
  onShortcut(name: string): void;
  onError(error: unknown): void;
  tell(message: string): void;
}

/** Input that is kept for a screen that is not there yet. */
export interface Wait {
  /** Once it is set, Escape calls it and is not kept. */
  onEscape?: () => void;
  /** Lets input through again. Returns a function that delivers what was kept. */
  end(): () => void;
}

/** Takes everything that the terminal sends to where it belongs, in order. */
export class InputDispatcher {
  readonly router: InputRouter;
  readonly keyboard: Keyboard;
  readonly queue: InputQueue;
  readonly #owner: DispatchOwner;
  #waiting: { readonly wait: Wait; readonly kept: TerminalInput[] } | undefined;

  constructor(owner: DispatchOwner) {
    this.#owner = owner;
    this.router = new InputRouter(owner.time, owner.hasReleases);
    this.queue = new InputQueue({ ...owner, handle: (event) => this.#handle(event) });
    this.keyboard = new Keyboard(this.router, {
      settle: () => owner.flushSync(() => {}),
      retype: (keys) => this.queue.putBack(keys),
      tell: owner.tell,
    });
  }

  wait(): Wait {
    const kept: TerminalInput[] = [];
    const end = (): (() => void) => {
      this.#waiting = undefined;
      return () => this.queue.putBack(kept);
    };
    this.#waiting = { wait: { end }, kept };
    return this.#waiting.wait;
  }

  /** Keys from one read must each meet the screen that the key before left. */
  #handle(event: TerminalInput): void {
    const work = (): void => {
      try {
        if (this.#owner.prepare()) this.#dispatch(event);
      } catch (error) {
        this.#owner.onError(error);
      }
    };
    if (event.type === "key" && this.router.front?.keepsUpWith?.includes(event.name)) {
      work();
    } else {
      this.#owner.flushSync(() => {});
      this.#owner.flushSync(work);
    }
  }

  #dispatch(event: TerminalInput): void {
    if (event.type === "focus") {
      this.#owner.onFocus(event.focused);
    } else if (event.type === "key" && event.ctrl && event.phase !== "release") {
      this.#owner.onShortcut(shortcutOf(event) ?? "");
    } else if (this.#waiting) {
      const { wait, kept } = this.#waiting;
      if (event.type === "key" && event.name === "escape" && wait.onEscape) wait.onEscape();
      // A click was aimed at the screen that is going.
      else if (event.type !== "mouse") kept.push(event);
    } else if (event.type === "key" || event.type === "mouse") {
      this.#owner.onActivity();
      if (event.type === "key") this.keyboard.key(event);
      else this.router.route(event, () => {});
    } else if (event.type === "paste") this.keyboard.paste(event.text);
    else if (event.type === "burst") this.keyboard.burst(event);
  }
}
