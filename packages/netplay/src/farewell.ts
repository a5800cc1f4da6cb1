import type { Seat } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { demand } from "./errors.ts";
import type { Link } from "./link.ts";
import type { Message } from "./messages.ts";

type Bye = Message & { type: "bye" };

/** Longer than it takes to notice a silent line and to resume. */
export const PATIENCE_MS = 5000;

export interface FarewellListener {
  /** The play time, or `undefined` while a step that has begun must first be finished. */
  stoppedAt(): number | undefined;
  /** Called before `done`, after which the other side may hang up. */
  beforeDone(): void;
  /** Both sides have the same moves. If these do not end the match, `leaver` resigns it. */
  onAgreed(leaver: Seat, at: number): void;
  /** The other side has taken too long. */
  onTimeOut(): void;
}

/**
 * Ends a connection so that both sides have the same match. Each sends `bye` after its last move,
 * so whoever has both has every move. It then sends `done`, and stays until the other has too.
 */
export class Farewell {
  /** Whether this side chose to go before it heard that the other had. */
  isLeaving = false;
  readonly #seat: Seat;
  readonly #link: Link;
  readonly #time: Time;
  readonly #listener: FarewellListener;
  #own: Bye | undefined;
  #others: Bye | undefined;
  #isAgreed = false;
  #isOtherDone = false;
  #cancelTimeOut: (() => void) | undefined;

  constructor(seat: Seat, link: Link, time: Time, listener: FarewellListener) {
    this.#seat = seat;
    this.#link = link;
    this.#time = time;
    this.#listener = listener;
    void link.closed.then(() => this.#cancelTimeOut?.());
  }

  /** From then on, neither a step nor a match may be started. */
  get hasBegun(): boolean {
    return this.isLeaving || this.#others !== undefined;
  }

  /** Starts again, with a side that has forgotten what was said. */
  restart(): void {
    this.#own = undefined;
    this.#others = undefined;
    this.proceed();
  }

  begin(): void {
    if (this.hasBegun) return;
    this.isLeaving = true;
    this.restartTimeOut();
    this.proceed();
  }

  hearBye(bye: Bye): void {
    // An answer to a goodbye that was never said would make this side resign.
    demand(!this.#others && (bye.leaves || this.#own), "sent a message out of turn");
    this.#others = bye;
    this.restartTimeOut();
  }

  hearDone(): void {
    demand(this.#isAgreed && !this.#isOtherDone, "sent a message out of turn");
    this.#isOtherDone = true;
    this.restartTimeOut();
    this.#link.closeOnceDelivered();
  }

  /** Goes as far as it can. Call it after each message. */
  proceed(): void {
    if (!this.hasBegun || this.#isAgreed || this.#link.isClosed) return;
    if (!this.#own) {
      const at = this.#listener.stoppedAt();
      if (at === undefined) return;
      this.#own = { type: "bye", leaves: this.isLeaving, at };
      this.#link.send(this.#own);
    }
    if (!this.#others) return;
    this.#listener.beforeDone();
    this.#link.send({ type: "done" });
    this.#agree(this.#own, this.#others);
  }

  #agree(own: Bye, others: Bye): void {
    this.#isAgreed = true;
    const hosts = this.#seat === 1 ? own : others;
    this.#listener.onAgreed(hosts.leaves ? 1 : 2, hosts.at);
  }

  /** A broken line is the link's to wait for, unless the other side is done. */
  restartTimeOut(): void {
    this.#cancelTimeOut?.();
    if (this.hasBegun && (this.#link.isUp || this.#isOtherDone))
      this.#cancelTimeOut = this.#time.after(PATIENCE_MS, () => this.#listener.onTimeOut());
  }
}
