import type { Printer } from "./printer.ts";

const WAIT_AGAIN_MS = 30_000;

/** Tells the player of problems that do not stop play: on standard error, or on a screen that is up. */
export class Notices {
  readonly #printer: Printer;
  readonly #topics = new Set<string>();
  /** What went to standard error, and is hidden if a screen opens. */
  #printed: string[] = [];
  #diversion: ((message: string) => void) | undefined;
  #waitToldAt = -Infinity;

  constructor(printer: Printer) {
    this.#printer = printer;
  }

  /** Each topic is told of once. */
  tell(message: string, topic = message): void {
    if (this.#topics.has(topic)) return;
    this.#topics.add(topic);
    if (this.#diversion) {
      this.#diversion(message);
    } else {
      this.#printer.warn(`ballpark: ${message}`);
      this.#printed.push(message);
    }
  }

  /** Is called again and again in a long wait. A screen keeps showing it, and a log gets it now and then. */
  tellOfWait(what: string, now: number): void {
    if (this.#diversion) {
      this.#diversion(`Waiting for ${what}`);
    } else if (now - this.#waitToldAt >= WAIT_AGAIN_MS) {
      this.#waitToldAt = now;
      this.#printer.warn(`ballpark: waiting for ${what}`);
    }
  }

  /** Sends notices to a screen, starting with those that it covers up. Returns a function that undoes it. */
  divert(to: (message: string) => void): () => void {
    this.#diversion = to;
    if (this.#printed.length > 0) to(this.#printed.join(" "));
    this.#printed = [];
    return () => {
      this.#diversion = undefined;
    };
  }
}
