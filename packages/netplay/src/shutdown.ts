import { otherSeat, resignation, type Seat, whyIllegal } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { FalsePlay, NetError, SeatMoved } from "./errors.ts";
import { Farewell, PATIENCE_MS } from "./farewell.ts";
import type { Link } from "./link.ts";
import { type Message, NET_LIMITS } from "./messages.ts";
import type { Round } from "./round.ts";
import { Turns } from "./turns.ts";

type End = Message & { type: "end" };

/** How a match was ended that one side was away from. Its last step is a resignation all the same. */
export interface Verdict {
  /** The side that stopped waiting. */
  readonly by: Seat;
  /** Whether that side has won. If not, the match is called off, and nobody has. */
  readonly isClaim: boolean;
}

/** What a shutdown needs from its connection. */
export interface Table {
  readonly seat: Seat;
  readonly link: Link;
  round(): Round;
  /** Whether the other side has paused, and this one has not. */
  isKeptWaiting(): boolean;
  changed(): void;
}

/** Messages that change nothing in a finished match. */
const SMALL_TALK: readonly Message["type"][] = ["rematch", "bye", "done"];

/** Every way in which a connection ends: a goodbye, a claim, a match called off, a fault. */
export class Shutdown {
  /** The link may outlive this, to deliver the last messages. */
  isClosed = false;
  error: NetError | undefined;
  verdict: Verdict | undefined;
  readonly #table: Table;
  readonly #reconnectMs: number;
  readonly #farewell: Farewell;
  readonly #absence: Absence;
  /** For a guest that comes back without its memory. */
  #lastWords: End | undefined;

  constructor(table: Table, time: Time, reconnectMs: number = NET_LIMITS.reconnectMs) {
    this.#table = table;
    this.#reconnectMs = reconnectMs;
    this.#absence = new Absence(time, table.changed);
    this.#farewell = new Farewell(table.seat, table.link, time, {
      stoppedAt: () => this.#stoppedAt(),
      beforeDone: () => table.round().beforeLastWords(),
      onAgreed: (leaver, at) => {
        if (!this.#farewell.isLeaving) this.error = goodbye();
        this.#close(this.#endBy("left", leaver, at));
      },
      onTimeOut: () => (this.#farewell.isLeaving ? this.leave() : this.fail(goodbye())),
    });
  }

  /** From then on, neither a step nor a match may be started. */
  get hasBegun(): boolean {
    return this.isClosed || this.#farewell.hasBegun;
  }

  /** How long a broken line is waited for. A goodbye waits only while the other side may lack something. */
  get patienceMs(): number {
    if (!this.#farewell.hasBegun) return this.#reconnectMs;
    const unheard = this.#table.link.unacknowledged.map(({ type }) => type);
    if (!this.#table.round().isSettled || unheard.includes("name")) return NET_LIMITS.reconnectMs;
    return unheard.every((type) => SMALL_TALK.includes(type)) ? 0 : PATIENCE_MS;
  }

  get isWaitLong(): boolean {
    return this.#absence.isLong;
  }

  get canClaim(): boolean {
    const { isLong, cause } = this.#absence;
    const hasMoves = this.#table.round().match.steps > 0;
    return isLong && cause !== "asleep" && hasMoves && this.#canResign(this.#other);
  }

  /** Call it whenever the line, a pause or the match may have changed. */
  follow(): void {
    this.#absence.follow(this.#whyWaiting);
  }

  lineChanged(): void {
    this.#farewell.restartTimeOut();
  }

  /** Takes a message if it is about ending, or comes after the end. Returns whether it has. */
  hear(message: Message): boolean {
    if (message.type === "leave") throw goodbye(message.why);
    if (message.type === "end") this.#hearEnd(message);
    else if (message.type === "done") this.#farewell.hearDone();
    else if (this.isClosed && message.type === "piece") this.#table.round().hearLate(message.piece);
    else if (this.isClosed) return true;
    else if (message.type !== "bye") return false;
    else {
      if (this.#table.seat === 2) this.#turnsInPlay?.checkClock(message.at);
      this.#farewell.hearBye(message);
    }
    return true;
  }

  /** Call it after each message. */
  proceed(): void {
    if (!this.isClosed) this.#farewell.proceed();
  }

  part(): void {
    if (this.hasBegun) return;
    this.#farewell.begin();
    this.#table.changed();
  }

  leave(): void {
    const { link, seat } = this.#table;
    // A resignation that may never be heard must not count on one side alone.
    if (!link.isUp) this.giveUp("called-off", seat);
    this.#table.round().beforeLastWords();
    link.send({ type: "leave" });
    link.close();
    this.#close(this.#endBy("left", seat));
  }

  /** Ends a match that is under way, as it stands here. The link goes on until the other side has heard. */
  giveUp(how: "claimed" | "called-off", loser: Seat): void {
    if (this.isClosed || this.#table.round().match.winner !== null) return;
    const end = this.#endBy(how, loser);
    this.verdict = { by: this.#table.seat, isClaim: how === "claimed" };
    this.#table.round().beforeLastWords();
    this.#table.link.send(end);
    this.#table.link.closeOnceDelivered();
    this.#close(end);
  }

  fail(error: NetError): void {
    const { link, seat } = this.#table;
    const { kind } = error;
    const isCutOff = kind === "lost" || kind === "gone";
    const hasLeftUnheard = this.#farewell.isLeaving && isCutOff;
    const loser = hasLeftUnheard ? seat : this.#other;
    if (error instanceof SeatMoved) {
      // The match goes on elsewhere, so this copy of it gets no end.
      this.error = error;
      this.isClosed = true;
      link.close();
      this.#table.changed();
      return;
    }
    if ((!this.isClosed && !hasLeftUnheard) || error instanceof FalsePlay) this.error = error;
    if (kind === "protocol" || kind === "diverged") link.send({ type: "leave", why: kind });
    if (isCutOff) this.giveUp("called-off", loser);
    link.close();
    this.#close(this.#endBy("left", loser));
    if (error instanceof FalsePlay) this.#table.changed();
  }

  /** Says again what a guest that has lost its memory must know. */
  restart(): void {
    if (this.#lastWords) {
      this.#table.link.send(this.#lastWords);
      this.#table.link.closeOnceDelivered();
    } else {
      this.#farewell.restart();
    }
  }

  get #other(): Seat {
    return otherSeat(this.#table.seat);
  }

  get #whyWaiting(): Cause | undefined {
    const { link, round, isKeptWaiting } = this.#table;
    if (this.hasBegun || round().match.winner !== null) return undefined;
    if (!link.isUp) return link.wasAsleep ? "asleep" : "line";
    return isKeptWaiting() ? "pause" : undefined;
  }

  get #turnsInPlay(): Turns | undefined {
    const round = this.#table.round();
    return round instanceof Turns && round.match.winner === null ? round : undefined;
  }

  /** A finished match gives 0, which suits a rematch that crosses the goodbye. */
  #stoppedAt(): number | undefined {
    const turns = this.#turnsInPlay;
    return turns?.isMidStep && this.#table.seat === 1 ? undefined : (turns?.playedMs ?? 0);
  }

  #canResign(seat: Seat): boolean {
    const { game, state, winner } = this.#table.round().match;
    return winner === null && !whyIllegal(game, state, { call: resignation(seat) });
  }

  #endBy(how: End["how"], loser: Seat, at = this.#turnsInPlay?.playedMs ?? 0): End {
    return { type: "end", how, loser, steps: this.#table.round().match.steps, at };
  }

  #hearEnd(end: End): void {
    const { link, round, changed } = this.#table;
    const by = this.#other;
    if (this.isClosed) {
      // Each side has ended it without the other. Of two claims, nobody can tell which is right.
      const isClaim = this.verdict?.isClaim === true && end.how !== "claimed";
      this.verdict = { by: this.verdict?.by ?? by, isClaim };
      changed();
    } else {
      const rewind = round().wayBackTo(end.steps);
      round().beforeLastWords();
      this.isClosed = true;
      this.error = end.how === "left" ? goodbye() : new NetError("gone", VERDICTS[end.how]);
      if (end.how !== "left") this.verdict = { by, isClaim: end.how === "claimed" };
      rewind();
      this.#resign(end);
    }
    link.ping();
    link.close();
  }

  #close(end: End): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.#lastWords = end;
    this.#resign(end);
  }

  /** The match ends as a resignation, so that its replay is whole. `error` and `verdict` tell what really happened. */
  #resign({ loser, at }: End): void {
    const { match } = this.#table.round();
    if (this.#canResign(loser))
      match.play({ call: resignation(loser), at: match.game.realTime ? undefined : at });
    this.#table.changed();
  }
}

const VERDICTS = {
  claimed: "The other player has claimed the win, as this side was away.",
  "called-off": "The other side has called the match off.",
};

function goodbye(why?: "protocol" | "diverged"): NetError {
  if (why === "diverged")
    return new NetError(why, "The two games differ, so the match cannot go on.");
  if (why === "protocol")
    return new NetError(why, "The other side could not accept a message from this one.");
  return new NetError("left", "The other player has left.");
}

/** Why play stands still: the other side's `pause`, the `line`, or a line that broke as this side was `asleep`. */
type Cause = "pause" | "line" | "asleep";

/** Long enough to get back in, if the other side is still there. */
const WAKING_MS = 2000;

/** Times a wait for the other side. */
class Absence {
  /** Whether it has lasted long enough to be given up. */
  isLong = false;
  cause: Cause | undefined;
  readonly #time: Time;
  readonly #onLong: () => void;
  #cancel: (() => void) | undefined;

  constructor(time: Time, onLong: () => void) {
    this.#time = time;
    this.#onLong = onLong;
  }

  follow(cause: Cause | undefined): void {
    // A tab pauses when it is hidden, and is put to sleep a little later.
    const goesOn = cause === this.cause || (this.cause === "pause" && cause === "line");
    this.cause = cause;
    if (goesOn) return;
    this.isLong = false;
    this.#cancel?.();
    this.#cancel =
      cause &&
      this.#time.after(cause === "asleep" ? WAKING_MS : NET_LIMITS.reconnectMs, () => {
        this.isLong = true;
        this.#onLong();
      });
  }
}
