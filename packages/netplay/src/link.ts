import type { Time } from "@ballpark/rng-clock";
import { demand, lostAfter, NetError } from "./errors.ts";
import { decode, FRAME, type Frame, type Message, NET_LIMITS } from "./messages.ts";
import { drop, type Transport } from "./transport.ts";

const PING_EVERY_MS = 250;
/** A broken connection often says nothing, so silence counts as a break. */
const SILENCE_MS = 3000;
/** After a sleep, what has arrived in the meantime is read before the line is given up. */
const WAKING_MS = 1000;
const MAX_UNACKNOWLEDGED = 10_000;

export interface LinkListener {
  /** It may throw a `NetError`, which ends the link. */
  onMessage(message: Message): void;
  /** The link has broken, or is whole again. */
  onChange(): void;
  onEnd(error: NetError): void;
  /** How long a broken line is waited for. */
  patienceMs(): number;
}

/** Delivers each message once and in order, over one transport after another. */
export class Link {
  /** Messages received so far. */
  received = 0;
  /** The smoothed round trip, in milliseconds. */
  pingMs: number | undefined;
  /** Whether any frame has ever come from the peer. */
  hasHeard = false;
  /** Whether the line is down because this side had stopped running. */
  wasAsleep = false;
  readonly closed: Promise<void>;
  readonly #time: Time;
  readonly #listener: LinkListener;
  #transport: Transport | undefined;
  /**
   * A transport that has fallen silent. Messages still go into it, as a peer that is only asleep
   * finds them when it wakes, even if this side has gone by then.
   */
  #silent: Transport | undefined;
  /** Messages that the peer may not have, the first of them numbered `#acknowledged`. */
  #outbox: Message[] = [];
  #acknowledged = 0;
  #heardAt: number;
  #beatAt: number;
  #wokeAt = -Infinity;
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
    this.#beatAt = time.now();
    this.#cancelBeat = time.after(PING_EVERY_MS, () => this.#beat());
  }

  get isUp(): boolean {
    return this.#transport !== undefined && !this.#isOnTrial;
  }

  get isClosed(): boolean {
    return this.#cancelBeat === undefined;
  }

  /** The messages that the peer may not have. */
  get unacknowledged(): readonly Message[] {
    return this.#outbox;
  }

  /** Hangs up and counts from 0 again, for a guest that has lost its memory. */
  restart(): void {
    this.#hangUp();
    this.received = 0;
    this.#acknowledged = 0;
    this.#outbox = [];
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
    this.#hangUp();
    this.wasAsleep &&= onTrial;
    this.#wokeAt = -Infinity;
    this.#isOnTrial = onTrial;
    this.#transport = transport;
    this.#brokenAt = undefined;
    this.#heardAt = this.#time.now();
    transport.listen({
      onMessage: (text) => this.#guarded(() => this.#receive(text)),
      onClose: () => {
        this.#noticeSleep();
        this.#break();
      },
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

  fail(error: NetError): void {
    if (!this.isClosed) this.#listener.onEnd(error);
  }

  close(): void {
    this.#cancelBeat?.();
    this.#cancelBeat = undefined;
    this.#hangUp();
    this.#onClosed();
  }

  #hangUp(): void {
    for (const transport of [this.#transport, this.#silent]) if (transport) drop(transport);
    this.#transport = undefined;
    this.#silent = undefined;
  }

  /** Gives up on the transport, and waits for another. */
  #break({ isSilent = false } = {}): void {
    const transport = this.#transport;
    if (!transport) return;
    this.#transport = undefined;
    if (isSilent) {
      this.#silent = transport;
      // A peer that speaks again must resume, and hanging up tells it so.
      transport.listen({ onMessage: () => drop(transport), onClose: () => {} });
    } else {
      drop(transport);
    }
    this.#brokenAt = this.#time.now();
    this.wasAsleep ||= this.#brokenAt - this.#wokeAt <= SILENCE_MS + WAKING_MS;
    this.#listener.onChange();
  }

  /** Once for each silence, since a hidden page's timers may always be this late. */
  #noticeSleep(): void {
    const now = this.#time.now();
    const hasSlept = now - Math.max(this.#heardAt, this.#beatAt) > SILENCE_MS;
    if (hasSlept && this.#transport && this.#wokeAt <= this.#heardAt) this.#wokeAt = now;
  }

  #write(frame: Frame): void {
    const transport = this.#transport ?? (frame.type === "data" ? this.#silent : undefined);
    transport?.send(JSON.stringify(frame));
  }

  #receive(text: string): void {
    this.#noticeSleep();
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
      this.wasAsleep = false;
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
    this.#noticeSleep();
    this.#beatAt = now;
    if (now - this.#wokeAt < WAKING_MS) return;
    if (now - this.#heardAt > SILENCE_MS) this.#break({ isSilent: true });
    if (this.#brokenAt === undefined || now - this.#brokenAt < this.#listener.patienceMs())
      this.ping();
    else this.fail(lostAfter(this.#listener.patienceMs()));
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
