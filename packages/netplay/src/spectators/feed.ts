import type { Time } from "@ballpark/rng-clock";
import { NetError } from "../errors.ts";
import { decode } from "../messages.ts";
import { drop, type Transport } from "../transport.ts";
import { SEEN, WATCH_LIMITS } from "./bulletins.ts";
import type { Log } from "./match-log.ts";

/** The host's line to one spectator. It sends no faster than the spectator reads. */
export class Feed {
  readonly #transport: Transport;
  readonly #time: Time;
  #log: Log | undefined;
  #opening = "";
  #steps = 0;
  #sent = 0;
  #seen = 0;
  #heardAt: number;

  /** `onGone` hears when the spectator hangs up, or says what it may not. */
  constructor(transport: Transport, time: Time, onGone: () => void) {
    this.#transport = transport;
    this.#time = time;
    this.#heardAt = time.now();
    transport.listen({ onClose: onGone, onMessage: (text) => this.#hear(text) || onGone() });
  }

  get isStalled(): boolean {
    return this.#time.now() - this.#heardAt > WATCH_LIMITS.silenceMs;
  }

  /** Sends a text that the spectator can do without, if there is room. */
  tell(text: string): void {
    if (this.#hasRoom) this.#send(text);
  }

  /** Sends at most so many texts of what it lacks: the rest of its match, and then the `latest`. */
  catchUp(latest: Log, most: number): void {
    for (let left = most; left > 0 && this.#hasRoom; left--) {
      const page = this.#log?.after(this.#steps);
      if (page) {
        this.#steps = page.to;
        this.#send(page.text);
      } else if (this.#opening !== latest.opening) {
        if (this.#log !== latest) this.#steps = 0;
        [this.#log, this.#opening] = [latest, latest.opening];
        this.#send(latest.opening);
      }
    }
  }

  close(lastWords?: string): void {
    if (lastWords) this.#send(lastWords);
    drop(this.#transport);
  }

  get #hasRoom(): boolean {
    return this.#sent - this.#seen < WATCH_LIMITS.unconfirmed;
  }

  #send(text: string): void {
    this.#sent++;
    this.#transport.send(text);
  }

  /** Each count must be new and true, so a spectator can never send more texts than it gets. */
  #hear(text: string): boolean {
    try {
      const { count } = decode(SEEN, text);
      if (count <= this.#seen || count > this.#sent) return false;
      this.#seen = count;
      this.#heardAt = this.#time.now();
      return true;
    } catch (error) {
      if (error instanceof NetError) return false;
      throw error;
    }
  }
}
