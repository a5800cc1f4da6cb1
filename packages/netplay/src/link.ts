import type { Time } from "@ballpark/rng-clock";
import { demand, NetError } from "./errors.ts";
import { decode, FRAME, type Frame, type Message, NET_LIMITS } from "./messages.ts";
import { drop, type Transport } from "./transport.ts";

const PING_EVERY_MS = 250;
/** A broken connection often says nothing, so silence counts as a break. */
const SILENCE_MS = 3000;
const MAX_UNACKNOWLEDGED = 10_000;

export interface LinkListener {
  /** It may throw a `NetError`, which ends the link. */
  onMessage(message: Message): void;
  /** The link has broken, or is whole again. */
  onChange(): void;
  onEnd(error: NetError): void;
}

export interface LinkMemory {
  readonly received: number;
  readonly acknowledged: number;
  readonly outbox: readonly Message[];
}

/** Delivers each message once and in order, over one transport after another. */
export class Link {
  /** Messages received so far. */
  received = 0;
  /** The smoothed round trip, in milliseconds. */
  pingMs: number | undefined;
  /** Whether any frame has ever come from the peer. */
  hasHeard = false;
  /** Hears of each frame that goes out, or would if the line were up. */
  onWrite: (() => void) | undefined;
  readonly closed: Promise<void>;
  readonly #time: Time;
  readonly #listener: LinkListener;
  #transport: Transport | undefined;
  /** Messages that the peer may not have, the first of them numbered `#acknowledged`. */
  #outbox: Message[] = [];
  #acknowledged = 0;
  #heardAt: number;
  #brokenAt: number | undefined;
  #allowance: number = NET_LIMITS.messageBurst;
  #cancelBeat: (() => void) | undefined;
  #onClosed = (): void => {};
  #isOnTrial = false;
  #isClosing = false;

  constructor(time: Time, listener: LinkListener) {
    this.#time = time;
    this.#listener = listener;
    this.closed = new Promise((resolve) => {
      this.#onClosed = resolve;
    });
    this.#heardAt = time.now();
    this.#cancelBeat = time.after(PING_EVERY_MS, () => this.#beat());
  }

  get isUp(): boolean {
    return this.#transport !== undefined && !this.#isOnTrial;
  }

  get isClosed(): boolean {
    return this.#cancelBeat === undefined;
  }

  memory(): LinkMemory {
    return { received: this.received, acknowledged: this.#acknowledged, outbox: this.#outbox };
  }

  /** Takes the place of a link whose line has just broken. */
  restore({ received, acknowledged, outbox }: LinkMemory): void {
    this.received = received;
    this.#acknowledged = acknowledged;
    this.#outbox = [...outbox];
    this.#brokenAt = this.#time.now();
  }

  /** Whether the peer can have received just this many messages. */
  canResumeFrom(peerReceived: number): boolean {
    const count = peerReceived - this.#acknowledged;
    return count >= 0 && count <= this.#outbox.length;
  }

  /**
   * Goes on over a new transport, and sends again what the peer has not received. One that is
   * `onTrial` is not up until the peer speaks, so that no clock runs for a peer that never got in.
   */
  attach(transport: Transport, peerReceived: number, { onTrial = false } = {}): void {
    if (this.#transport) drop(this.#transport);
    this.#isOnTrial = onTrial;
    this.#transport = transport;
    this.#brokenAt = undefined;
    this.#heardAt = this.#time.now();
    transport.listen({
      onMessage: (text) => this.#guarded(() => this.#receive(text)),
      onClose: () => this.break(),
    });
    this.#guarded(() => {
      this.#acknowledge(peerReceived);
      for (const [index, message] of this.#outbox.entries())
        this.#write({ type: "data", number: this.#acknowledged + index, message });
      this.#listener.onChange();
    });
  }

  send(message: Message): void {
    if (this.isClosed) return;
    this.#write({
      type: "data",
      number: this.#acknowledged + this.#outbox.push(message) - 1,
      message,
    });
  }

  /** Tells the peer how many messages have arrived. */
  ping(): void {
    this.#write({ type: "ping", sentAt: this.#time.now(), received: this.received });
  }

  /** Closes when the peer has counted every message. */
  closeOnceDelivered(): void {
    this.#isClosing = true;
    this.ping();
    if (this.#outbox.length === 0) this.close();
  }

  /** Gives up on the transport, and waits for another. */
  break(): void {
    if (!this.#transport) return;
    drop(this.#transport);
    this.#transport = undefined;
    this.#brokenAt = this.#time.now();
    this.#listener.onChange();
  }

  fail(error: NetError): void {
    if (!this.isClosed) this.#listener.onEnd(error);
  }

  close(): void {
    this.#cancelBeat?.();
    this.#cancelBeat = undefined;
    if (this.#transport) drop(this.#transport);
    this.#transport = undefined;
    this.#onClosed();
  }

  #write(frame: Frame): void {
    this.#transport?.send(JSON.stringify(frame));
    this.onWrite?.();
  }

  #receive(text: string): void {
    const now = this.#time.now();
    const earned = ((now - this.#heardAt) * NET_LIMITS.messagesPerSecond) / 1000;
    this.#allowance = Math.min(NET_LIMITS.messageBurst, this.#allowance + earned) - 1;
    this.#heardAt = now;
    demand(this.#allowance >= 0, "sent messages too fast");
    demand(this.#outbox.length <= MAX_UNACKNOWLEDGED, "stopped acknowledging messages");

    const frame = decode(FRAME, text);
    this.hasHeard = true;
    if (this.#isOnTrial) {
      this.#isOnTrial = false;
      this.#listener.onChange();
    }
    if (frame.type === "ping") {
      this.#acknowledge(frame.received);
      this.#write({ type: "pong", sentAt: frame.sentAt });
    } else if (frame.type === "pong") {
      const trip = Math.max(0, Math.min(SILENCE_MS, now - frame.sentAt));
      this.pingMs = 0.75 * (this.pingMs ?? trip) + 0.25 * trip;
    } else {
      demand(frame.number === this.received, "sent messages out of order");
      this.received++;
      this.#listener.onMessage(frame.message);
    }
  }

  #acknowledge(received: number): void {
    demand(this.canResumeFrom(received), "miscounted messages");
    this.#outbox = this.#outbox.slice(received - this.#acknowledged);
    this.#acknowledged = received;
    if (this.#isClosing && this.#outbox.length === 0) this.close();
  }

  #beat(): void {
    const now = this.#time.now();
    this.#cancelBeat = this.#time.after(PING_EVERY_MS, () => this.#beat());
    if (now - this.#heardAt > SILENCE_MS) this.break();
    if (now - (this.#brokenAt ?? now) < NET_LIMITS.reconnectMs) this.ping();
    else
      this.fail(
        new NetError("lost", "The connection was lost, and did not come back within a minute."),
      );
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof NetError)) throw error;
      this.fail(error);
    }
  }
}
