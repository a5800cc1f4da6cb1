import { Random, type Time } from "@ballpark/rng-clock";
import type { Transport, TransportListener } from "../transport.ts";

/** How a {@link MemoryNetwork} treats messages. All of it follows from the seed. */
export interface NetworkConditions {
  readonly seed?: string | number;
  readonly roundTripMs?: number;
  /** Each message takes up to this much longer. */
  readonly jitterMs?: number;
  /** The chance that a message, and all behind it, is held up for up to `stallMs`. */
  readonly stallChance?: number;
  readonly stallMs?: number;
}

/** Transports in memory that behave as sockets do: late, in order, and breakable. */
export class MemoryNetwork {
  /** While true, `connect` fails. */
  isDown = false;
  readonly #time: Time;
  readonly #conditions: NetworkConditions;
  readonly #random: Random;
  readonly #ends = new Set<End>();

  /** With `ManualTime`, the same seed gives the same schedule. */
  constructor(time: Time, conditions: NetworkConditions = {}) {
    this.#time = time;
    this.#conditions = conditions;
    this.#random = new Random(conditions.seed ?? 0, "network");
  }

  /** Opens a connection: `accept` gets the far end, and the promise the near one. */
  async connect(accept: (transport: Transport) => void): Promise<Transport> {
    if (this.isDown) throw new Error("The network is down");
    const [near, far] = [
      new End(this.#time, () => this.#delay()),
      new End(this.#time, () => this.#delay()),
    ];
    near.peer = far;
    far.peer = near;
    this.#ends.add(near).add(far);
    accept(far);
    return near;
  }

  /** Breaks every connection and loses what is on its way. If `silently`, neither end is told. */
  cut({ silently = false }: { readonly silently?: boolean } = {}): void {
    const ends = [...this.#ends];
    this.#ends.clear();
    for (const end of ends) end.isOpen = false;
    if (!silently) for (const end of ends) end.listener?.onClose();
  }

  #delay(): number {
    const { roundTripMs = 0, jitterMs = 0, stallChance = 0, stallMs = 0 } = this.#conditions;
    const stall = this.#random.float() < stallChance ? this.#random.float() * stallMs : 0;
    return roundTripMs / 2 + this.#random.float() * jitterMs + stall;
  }
}

class End implements Transport {
  peer: End | undefined;
  listener: TransportListener | undefined;
  isOpen = true;
  readonly #time: Time;
  readonly #delay: () => number;
  readonly #onTheWay: ((peer: End) => void)[] = [];
  #lastArrival = 0;

  constructor(time: Time, delay: () => number) {
    this.#time = time;
    this.#delay = delay;
  }

  send(text: string): void {
    this.#post((peer) => peer.listener?.onMessage(text));
  }

  close(): void {
    this.#post((peer) => {
      peer.isOpen = false;
      peer.listener?.onClose();
    });
    this.isOpen = false;
  }

  listen(listener: TransportListener): void {
    this.listener = listener;
  }

  #post(deliver: (peer: End) => void): void {
    if (!this.isOpen) return;
    const now = this.#time.now();
    this.#lastArrival = Math.max(this.#lastArrival, now + this.#delay());
    this.#onTheWay.push(deliver);
    // Each timer delivers the oldest, so order holds even if two timers swap.
    this.#time.after(this.#lastArrival - now, () => {
      const oldest = this.#onTheWay.shift();
      if (this.peer?.isOpen) oldest?.(this.peer);
    });
  }
}
