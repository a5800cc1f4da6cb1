import { type Inputs, type Move, otherSeat, resignation, type Seat } from "@ballpark/core";
import { Stopwatch } from "@ballpark/rng-clock";
import { demand } from "./errors.ts";
import type { Message } from "./messages.ts";
import { Round, type RoundMemory, type Standing } from "./round.ts";
import { type Choice, SealedChoices } from "./sealed-choices.ts";
import { hash, newSecret } from "./secrets.ts";
import { inputOf, isSimultaneous, needsRoll, whyNotFrom, whyNotPlayable } from "./turn-rules.ts";
import { Wishes } from "./wishes.ts";

const HOST: Seat = 1;
const GUEST: Seat = 2;
/** The two sides start a round, and notice a break, up to a few seconds apart. */
const CLOCK_SLACK_MS = 5000;

/** @internal */
export type TimedMove = Move & { readonly at: number };

/** A step that is settled but for a message from the other side. No other can come before it. */
type Pending =
  | { readonly awaits: "nonce"; readonly move: TimedMove; readonly secret: string }
  | {
      readonly awaits: "reveal";
      readonly move: TimedMove;
      readonly commitment: string;
      readonly nonce: string;
    }
  | { readonly awaits: "open" | "view"; readonly move: TimedMove };

/** What this side is bound to in a step. */
interface Pledge {
  readonly steps: number;
  readonly choice?: Choice;
  readonly roll?: { readonly commitment: string; readonly nonce: string };
}

interface TurnsMemory extends RoundMemory {
  readonly pledges: readonly Pledge[];
}

/**
 * A turn-based match. The host puts moves in order and keeps the clock; the guest checks each one.
 * For a roll, the host commits to a secret, the guest answers with a nonce, and the host reveals:
 * the key comes from both, so neither can foresee it or steer it. When both seats act in a step,
 * each seals its choice, and neither is opened until both are sealed.
 */
export class Turns<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends Round<Config, State, Input, Event> {
  /** @internal */
  protected readonly wishes: Wishes = new Wishes();
  #choices = new SealedChoices(this.wire.seat);
  #pending: Pending | undefined;
  /** The latest two, as a guest plays a simultaneous step before its host does. */
  #pledges: readonly Pledge[] = [];
  /** While watchers are told of a move, the next one waits, so that all hear them in order. */
  #isConfirming = false;
  #startedAt = this.wire.time.now();
  readonly #clock = new Stopwatch(this.wire.time, { onBeat: () => this.onPauseChange() });
  #lastMoveAt = 0;

  /** Milliseconds of play, without pauses and rolls. The guest's count is set right by each move. */
  get playedMs(): number {
    return Math.round(this.#clock.elapsedMs);
  }

  /** Whether this side has chosen or a move is on its way, so that no other should be asked for. */
  get isBusy(): boolean {
    return this.#pending !== undefined || this.hasChosen(this.wire.seat);
  }

  /** @internal Whether a step has begun that only needs the other side's half. */
  get isMidStep(): boolean {
    return this.#pending !== undefined;
  }

  /** Whether a seat's input for this step is fixed or on its way. Subscribers hear when it changes. */
  hasChosen(seat: Seat): boolean {
    if (this.match.winner !== null) return false;
    if (this.#pending && inputOf(this.#pending.move, seat) !== undefined) return true;
    return this.#choices.has(seat) || this.wishes.hasInputBy(seat);
  }

  /** The call, such as a draw, that a seat has offered in this step. */
  offerBy(seat: Seat): string | undefined {
    return this.wishes.lastCallBy(seat);
  }

  /**
   * Asks for this side's input or its resignation, which then shows up in `match`. When both seats
   * act, each gives only its own input, and the step is taken once both have. Any other
   * call is an offer: it is made if the other side asks for it too, before the next move.
   */
  ask(inputs: Inputs<Input>): void {
    const { match, wire } = this;
    const { steps } = match;
    const problem = whyNotFrom(match, wire.seat, inputs);
    if (problem) throw new RangeError(`Illegal move: ${problem}`);
    if (wire.isEnding() || (this.isBusy && !inputs.call)) return;
    const input = inputOf(inputs, wire.seat);
    if (input !== undefined && isSimultaneous(match)) {
      this.#seal(this.choiceOf(input));
    } else {
      if (wire.seat === GUEST || inputs.call) wire.send({ type: "wish", steps, inputs });
      this.wishes.add(wire.seat, inputs);
    }
    this.#asked();
  }

  /** @internal */
  receive(message: Message): void {
    const pending = this.#pending;
    const awaitsHost = this.wire.seat === GUEST && !pending;
    if (message.type === "wish") {
      this.#hearWish(message);
    } else if (message.type === "seal") {
      this.#hearSeal(message);
    } else if (message.type === "move" && awaitsHost) {
      this.#hearMove(message);
    } else if (message.type === "open" && (awaitsHost || pending?.awaits === "open")) {
      this.#hearChoice(message);
    } else if (message.type === "nonce" && pending?.awaits === "nonce") {
      this.wire.send({ type: "reveal", secret: pending.secret });
      this.settle({ ...pending.move, key: hash(pending.secret, message.nonce) });
    } else {
      demand(
        message.type === "reveal" && pending?.awaits === "reveal",
        "sent a message out of turn",
      );
      demand(
        hash(message.secret) === pending.commitment,
        "changed its dice after committing to them",
      );
      this.settle({ ...pending.move, key: hash(message.secret, pending.nonce) }, message.secret);
    }
  }

  /** @internal */
  onPauseChange(): void {
    this.#setClock(this.#clock.elapsedMs);
    this.#decide();
  }

  /** @internal */
  override memory(): TurnsMemory {
    return { ...super.memory(), pledges: this.#pledges };
  }

  /** @internal */
  restart(): Standing {
    const { wire } = this;
    const { steps } = this.match;
    const pending = this.#pending;
    const seal = this.#choices.ownSeal;
    for (const inputs of this.wishes.by(HOST))
      if (inputs.call) wire.send({ type: "wish", steps, inputs });
    if (seal) wire.send({ type: "seal", steps, commitment: seal });
    this.#choices.forgetOthers({ isBound: pending?.awaits === "open" });
    if (pending?.awaits === "nonce") {
      const { at, ...inputs } = pending.move;
      const commitment = hash(pending.secret);
      wire.send({ type: "move", steps, inputs: this.shown(inputs), at, commitment });
    }
    return { at: this.playedMs, wishes: this.wishes.by(GUEST) };
  }

  /** @internal */
  rejoin({ at, wishes }: Standing, memory: TurnsMemory | undefined): void {
    for (const inputs of wishes) this.wishes.add(GUEST, inputs);
    this.#pledges = memory?.pledges ?? [];
    const choice = this.#pledge?.choice;
    if (choice) this.#seal(choice);
    this.#startedAt = this.wire.time.now() - at;
    this.#setClock(at);
  }

  /** @internal On the guest, checks that the host's clock can show this time. */
  checkClock(at: number): void {
    const latest = this.wire.time.now() - this.#startedAt + CLOCK_SLACK_MS;
    demand(at >= this.#lastMoveAt && at <= latest, "keeps a false clock");
  }

  get #pledge(): Pledge | undefined {
    return this.#pledges.find(({ steps }) => steps === this.match.steps);
  }

  #promise(pledge: Omit<Pledge, "steps">): void {
    const { steps } = this.match;
    const earlier = this.#pledges.filter((each) => each.steps === steps - 1);
    this.#pledges = [...earlier, { ...this.#pledge, ...pledge, steps }];
  }

  #seal(choice: Choice): void {
    const commitment = this.#choices.seal(choice);
    this.#promise({ choice });
    this.wire.send({ type: "seal", steps: this.match.steps, commitment });
  }

  /** The clock stands while a step is pending, or a guest could run it down by not answering. */
  #setClock(playedMs: number): void {
    this.#clock.pause();
    this.#clock.set(playedMs);
    if (this.wire.isRunning() && !this.#pending && this.match.winner === null) this.#clock.start();
  }

  #hearWish({ steps, inputs }: Message & { type: "wish" }): void {
    const { match } = this;
    const seat = otherSeat(this.wire.seat);
    demand(steps <= match.steps, "asked for a move in the future");
    // A wish that crossed with a move is void, unless it is to resign.
    const isStale = steps < match.steps && inputs.call !== resignation(seat);
    if (isStale || match.winner !== null) return;
    const isUnsealed = inputs.call === undefined && isSimultaneous(match);
    demand(!isUnsealed && !whyNotFrom(match, seat, inputs), "asked for an illegal move");
    this.wishes.add(seat, inputs);
    this.#asked();
  }

  #hearSeal({ steps, commitment }: Message & { type: "seal" }): void {
    demand(steps <= this.match.steps, "asked for a move in the future");
    // It crossed with a call, and will never be opened.
    if (steps < this.match.steps) return;
    demand(isSimultaneous(this.match), "sent a message out of turn");
    this.#choices.hearSeal(commitment);
    const choice = this.#choices.toOpen;
    // A guest that has come back seals again what the host had opened for.
    if (choice && this.#pending?.awaits === "open")
      this.wire.send({ type: "open", ...choice, at: this.#pending.move.at });
    this.#asked();
  }

  #asked(): void {
    this.#decide();
    this.wire.changed();
  }

  /** On the host, starts the next step if there is one. */
  #decide(): void {
    if (this.wire.seat !== HOST || this.wire.isEnding() || this.match.winner !== null) return;
    if (this.#pending || this.#isConfirming) return;
    const at = this.playedMs;
    const call = this.dueCall(at);
    const inputs = call === undefined ? this.wishes.firstGranted() : { call };
    const choice = this.#choices.toOpen;
    if (inputs) {
      this.#announce(inputs, at);
    } else if (choice) {
      // The host opens first: it could otherwise slip in a call after seeing the guest's choice.
      this.wire.send({ type: "open", ...choice, at });
      this.await({ awaits: "open", move: { at } });
    }
  }

  #announce(inputs: Inputs, at: number): void {
    const { steps } = this.match;
    const secret = this.needsRoll(inputs) ? this.secretFor(inputs) : undefined;
    const commitment = secret && hash(secret);
    this.wire.send({ type: "move", steps, inputs: this.shown(inputs), at, commitment });
    if (secret) this.await({ awaits: "nonce", move: { ...inputs, at }, secret });
    else this.settle({ ...inputs, at });
  }

  #hearMove({ steps, inputs, at, commitment }: Message & { type: "move" }): void {
    const { match } = this;
    demand(steps === match.steps && !whyNotPlayable(match, inputs), "played an illegal move");
    this.#checkTime(at, inputs.call);
    const isHostsOwn = inputs.call
      ? [resignation(HOST), this.dueCall(at, inputs.call)].includes(inputs.call)
      : inputs.p2 === undefined;
    demand(isHostsOwn || this.wishes.has(GUEST, inputs), "made a move that was not its to make");
    demand(this.needsRoll(inputs) === (commitment !== undefined), "did not commit to its dice");
    if (commitment === undefined) {
      this.settle({ ...inputs, at });
      return;
    }
    const roll = this.#pledge?.roll ?? { commitment, nonce: newSecret(this.wire.entropy) };
    demand(roll.commitment === commitment, "changed its dice after committing to them");
    this.#promise({ roll });
    const { nonce } = roll;
    this.wire.send({ type: "nonce", nonce });
    this.await({ awaits: "reveal", move: { ...inputs, at }, commitment, nonce });
  }

  #hearChoice({ input, salt, at }: Message & { type: "open" }): void {
    const { inputs: sealed, key, own } = this.#choices.hearChoice({ input, salt });
    const inputs = this.opened(sealed);
    demand(!whyNotPlayable(this.match, inputs), "played an illegal move");
    if (this.#pending) {
      demand(at === this.#pending.move.at, "keeps a false clock");
    } else {
      this.#checkTime(at, undefined);
      this.wire.send({ type: "open", ...own, at });
    }
    this.settle(this.needsRoll(inputs) ? { ...inputs, at, key } : { ...inputs, at }, salt);
  }

  /** On the guest, checks the time that the host gives a step. */
  #checkTime(at: number, call: string | undefined): void {
    this.checkClock(at);
    const due = this.dueCall(at, call);
    demand(due === undefined || call === due, "played on after its time was up");
  }

  /** @internal */
  protected await(pending: Pending): void {
    this.#pending = pending;
    this.#setClock(pending.move.at);
    this.wire.changed();
  }

  /** @internal */
  protected play(move: TimedMove): void {
    this.#pending = undefined;
    this.wishes.expire();
    this.#choices = new SealedChoices(this.wire.seat);
    this.#setClock(move.at);
    this.#isConfirming = true;
    try {
      this.confirm(move as Move<Input>);
    } finally {
      this.#isConfirming = false;
    }
    this.onPauseChange();
    this.wire.changed();
  }

  /** @internal */
  protected override confirm(move: Move<Input>): void {
    this.#lastMoveAt = move.at ?? 0;
    super.confirm(move);
  }

  // A game with secrets does the following in its own way.

  /** @internal Both sides are bound to this step. On the guest, `_secret` is the host's half of its key. */
  protected settle(move: TimedMove, _secret?: string): void {
    this.play(move);
  }

  /** @internal */
  protected dueCall(at: number, _claimed?: string): string | undefined {
    const { game, state } = this.match;
    return game.dueCall?.(state, { playedMs: at, waitedMs: at - this.#lastMoveAt });
  }

  /** @internal */
  protected needsRoll(inputs: Inputs): boolean {
    return needsRoll(this.match, inputs);
  }

  /** @internal The host's half of a roll. */
  protected secretFor(_inputs: Inputs): string {
    return newSecret(this.wire.entropy);
  }

  /** @internal */
  protected choiceOf(input: string): Choice {
    return { input, salt: newSecret(this.wire.entropy) };
  }

  /** @internal The inputs that two opened choices stand for. */
  protected opened(inputs: Inputs): Inputs {
    return inputs;
  }

  /** @internal What the guest is told of a move's inputs. */
  protected shown(inputs: Inputs): Inputs {
    return inputs;
  }
}
