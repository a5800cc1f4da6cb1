import type { TerminalInput } from "./burst.ts";

/** So many events are handled at a time. In between, the terminal is read again. */
const SLICE = 16;

export interface QueueOwner {
  handle(event: TerminalInput): void;
  /** Calls back once any input that is waiting has been read. */
  soon(callback: () => void): void;
  /** Is told whether events are left over, as nothing need be drawn until they are done. */
  onBacklog(isBehind: boolean): void;
}

/** The shortcut that a key is with Ctrl, whatever the layout. */
export function shortcutOf(event: TerminalInput): string | undefined {
  if (event.type !== "key" || !event.ctrl || event.phase !== "press") return undefined;
  return /^[a-z]$/.test(event.name) ? event.name : (event.base ?? event.name);
}

/** Works through a flood of input in slices, so that Ctrl+C never waits behind it. */
export class InputQueue {
  readonly #owner: QueueOwner;
  #events: TerminalInput[] = [];
  #isBehind = false;
  #isWorking = false;

  constructor(owner: QueueOwner) {
    this.#owner = owner;
  }

  add(events: readonly TerminalInput[]): void {
    this.#events = this.#events.concat(events);
    const interrupt = this.#events.findIndex((event) => shortcutOf(event) === "c");
    if (interrupt >= SLICE) this.#events = this.#events.slice(interrupt, interrupt + 1);
    if (!this.#isBehind || interrupt >= 0) this.#work();
  }

  /** Has these handled before any that are waiting. */
  putBack(events: readonly TerminalInput[]): void {
    this.#events = events.concat(this.#events);
    if (!this.#isBehind) this.#work();
  }

  #work(): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    for (let done = 0; done < SLICE && this.#events.length > 0; done++)
      this.#owner.handle(this.#events.shift() as TerminalInput);
    this.#isWorking = false;
    this.#isBehind = this.#events.length > 0;
    this.#owner.onBacklog(this.#isBehind);
    if (this.#isBehind) this.#owner.soon(() => this.#work());
  }
}
