import type { Platform, ScreenEvent } from "@ballpark/platform";

/** So many events are handled at a time. In between, new input is read. */
const SLICE = 16;

/** An event, and when it came. */
interface Arrival {
  readonly event: ScreenEvent;
  readonly at: number;
}

export interface QueueOwner extends Pick<Platform, "time" | "soon"> {
  handle(event: ScreenEvent, at: number): void;
  /** Is told whether events are left over, as nothing need be drawn until they are done. */
  onBacklog(isBehind: boolean): void;
}

/** Input that is kept for a screen that is not there yet. */
export interface Wait {
  /** Once it is set, Escape calls it and is not kept. */
  onEscape?: () => void;
  /** Lets input through again. Returns a function that delivers what was kept. */
  end(): () => void;
}

/** The shortcut that a key is with Ctrl, whatever the layout. */
export function shortcutOf(event: ScreenEvent): string | undefined {
  if (event.type !== "key" || !event.ctrl || event.phase !== "press") return undefined;
  return /^[a-z]$/.test(event.name) ? event.name : (event.base ?? event.name);
}

/** Decides when each event is handled: a flood in slices, so that Ctrl+C never waits behind it. */
export class InputQueue {
  readonly #owner: QueueOwner;
  #arrivals: Arrival[] = [];
  #waiting: { readonly wait: Wait; readonly kept: Arrival[] } | undefined;
  #isBehind = false;
  #isWorking = false;

  constructor(owner: QueueOwner) {
    this.#owner = owner;
  }

  add(events: readonly ScreenEvent[]): void {
    const at = this.#owner.time.now();
    this.#arrivals = this.#arrivals.concat(events.map((event) => ({ event, at })));
    const interrupt = this.#arrivals.findIndex(({ event }) => shortcutOf(event) === "c");
    if (interrupt >= SLICE) this.#arrivals = this.#arrivals.slice(interrupt, interrupt + 1);
    if (!this.#isBehind || interrupt >= 0) this.#work();
  }

  wait(): Wait {
    const kept: Arrival[] = [];
    const deliver = (): void => {
      this.#arrivals = kept.concat(this.#arrivals);
      if (!this.#isBehind) this.#work();
    };
    const end = (): (() => void) => {
      this.#waiting = undefined;
      return deliver;
    };
    this.#waiting = { wait: { end }, kept };
    return this.#waiting.wait;
  }

  #work(): void {
    if (this.#isWorking) return;
    this.#isWorking = true;
    for (let done = 0; done < SLICE && this.#arrivals.length > 0; done++)
      this.#take(this.#arrivals.shift() as Arrival);
    this.#isWorking = false;
    this.#isBehind = this.#arrivals.length > 0;
    this.#owner.onBacklog(this.#isBehind);
    if (this.#isBehind) this.#owner.soon(() => this.#work());
  }

  #take({ event, at }: Arrival): void {
    const waiting = this.#waiting;
    if (!waiting || event.type === "focus" || shortcutOf(event)) this.#owner.handle(event, at);
    else if (event.type === "key" && event.name === "escape" && waiting.wait.onEscape)
      waiting.wait.onEscape();
    // A click was aimed at the screen that is going.
    else if (event.type !== "mouse" && event.type !== "press") waiting.kept.push({ event, at });
  }
}
