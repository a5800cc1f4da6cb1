import {
  type Inputs,
  type Move,
  otherSeat,
  resignation,
  type Seat,
  whyIllegal,
} from "@ballpark/core";
import { Stopwatch } from "@ballpark/rng-clock";
import { demand } from "./errors.ts";
import type { Message } from "./messages.ts";
import { Round } from "./round.ts";
import { hash, newSecret } from "./secrets.ts";

const HOST: Seat = 1;
const GUEST: Seat = 2;
/** The two sides start a round, and notice a break, up to a few seconds apart. */
const CLOCK_SLACK_MS = 5000;

type TimedMove<Input extends string> = Move<Input> & { readonly at: number };

/** A move that is settled but for its roll. The host holds the secret; the guest, the rest. */
interface Roll<Input extends string> {
  readonly move: TimedMove<Input>;
  readonly secret?: string;
  readonly commitment?: string;
  readonly nonce?: string;
}

/**
 * A turn-based match. The host puts moves in order and keeps the clock; the guest checks each one.
 * For a roll, the host commits to a secret, the guest answers with a nonce, and the host reveals:
 * the key comes from both, so neither can foresee it or steer it.
 */
export class Turns<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends Round<Config, State, Input, Event> {
  /** What each side has asked for in this step. */
  #wishes: { readonly seat: Seat; readonly inputs: Inputs<Input> }[] = [];
  #roll: Roll<Input> | undefined;
  /** While watchers are told of a move, the next one waits, so that all hear them in order. */
  #isConfirming = false;
  readonly #startedAt = this.wire.time.now();
  readonly #clock = new Stopwatch(this.wire.time, { onBeat: () => this.onPauseChange() });
  #lastMoveAt = 0;

  /** Milliseconds of play, without pauses and rolls. The guest's count is set right by each move. */
  get playedMs(): number {
    return Math.round(this.#clock.elapsedMs);
  }

  /** Whether a move is on its way, so that no other should be asked for. */
  get isBusy(): boolean {
    return (
      this.#roll !== undefined ||
      this.#wishes.some(({ seat, inputs }) => seat === this.wire.seat && !inputs.call)
    );
  }

  /** The call, such as a draw, that a seat has offered in this step. */
  offerBy(seat: Seat): string | undefined {
    return this.#wishes.findLast((wish) => wish.seat === seat && wish.inputs.call)?.inputs.call;
  }

  /**
   * Asks for this side's input or its resignation, which then shows up in `match`. Any other
   * call is an offer: it is made if the other side asks for it too, before the next move.
   */
  ask(inputs: Inputs<Input>): void {
    const { seat } = this.wire;
    const problem = this.#whyNotFrom(seat, inputs);
    if (problem) throw new RangeError(`Illegal move: ${problem}`);
    if (this.wire.isClosed() || (this.isBusy && !inputs.call)) return;
    if (seat === GUEST || inputs.call)
      this.wire.send({ type: "wish", steps: this.match.steps, inputs });
    this.#addWish(seat, inputs);
  }

  /** @internal */
  receive(message: Message): void {
    const roll = this.#roll;
    const isHost = this.wire.seat === HOST;
    if (message.type === "wish") {
      this.#hearWish(message.steps, message.inputs as Inputs<Input>);
    } else if (message.type === "move" && !isHost && !roll) {
      this.#checkMove(message);
    } else if (message.type === "nonce" && roll?.secret) {
      this.wire.send({ type: "reveal", secret: roll.secret });
      this.#play({ ...roll.move, key: hash(roll.secret, message.nonce) });
    } else {
      demand(message.type === "reveal" && roll?.nonce, "sent a message out of turn");
      demand(hash(message.secret) === roll.commitment, "changed its dice after committing to them");
      this.#play({ ...roll.move, key: hash(message.secret, roll.nonce) });
    }
  }

  /** @internal */
  onPauseChange(): void {
    this.#setClock(this.#clock.elapsedMs);
    this.#decide();
  }

  /** The clock stands during a roll, or a guest could run it down by holding back its nonce. */
  #setClock(playedMs: number): void {
    this.#clock.pause();
    this.#clock.set(playedMs);
    if (this.wire.isRunning() && !this.#roll && this.match.winner === null) this.#clock.start();
  }

  #whyNotFrom(seat: Seat, inputs: Inputs<Input>): string | undefined {
    const isOthers =
      (seat === 1 ? inputs.p2 : inputs.p1) !== undefined ||
      inputs.call === resignation(otherSeat(seat));
    return isOthers ? "it is the other side's" : this.#whyIllegal(inputs);
  }

  #whyIllegal(inputs: Inputs<Input>): string | undefined {
    const { game, state, winner } = this.match;
    return winner === null ? whyIllegal(game, state, inputs) : "the match is over";
  }

  /** The rules are not asked about a resignation that they do not list. */
  #needsRoll(inputs: Inputs<Input>): boolean {
    const { game, state } = this.match;
    if (inputs.call !== undefined && !game.calls(state).includes(inputs.call)) return false;
    return game.needsRoll(state, inputs);
  }

  #hearWish(steps: number, inputs: Inputs<Input>): void {
    const seat = otherSeat(this.wire.seat);
    demand(steps <= this.match.steps, "asked for a move in the future");
    // A wish that crossed with a move is void, unless it is to resign.
    const isStale = steps < this.match.steps && inputs.call !== resignation(seat);
    if (isStale || this.match.winner !== null) return;
    demand(!this.#whyNotFrom(seat, inputs), "asked for an illegal move");
    this.#addWish(seat, inputs);
  }

  #addWish(seat: Seat, inputs: Inputs<Input>): void {
    if (!this.#hasAsked(seat, inputs)) this.#wishes.push({ seat, inputs });
    this.#decide();
    this.wire.changed();
  }

  #hasAsked(seat: Seat, { p1, p2, call }: Inputs): boolean {
    return this.#wishes.some(
      ({ seat: by, inputs }) =>
        by === seat && inputs.p1 === p1 && inputs.p2 === p2 && inputs.call === call,
    );
  }

  #dueCall(at: number): string | undefined {
    return this.match.game.dueCall?.(this.match.state, {
      playedMs: at,
      waitedMs: at - this.#lastMoveAt,
    });
  }

  /** On the host, announces the next move if there is one. */
  #decide(): void {
    if (this.wire.seat !== HOST || this.wire.isClosed() || this.match.winner !== null) return;
    if (this.#roll || this.#isConfirming) return;
    const at = this.playedMs;
    const call = this.#dueCall(at);
    const granted = this.#wishes.find(
      ({ seat, inputs }) =>
        !inputs.call ||
        inputs.call === resignation(seat) ||
        this.#hasAsked(otherSeat(seat), inputs),
    );
    const inputs = call === undefined ? granted?.inputs : { call };
    if (!inputs) return;
    const { steps } = this.match;
    const secret = this.#needsRoll(inputs) ? newSecret(this.wire.entropy) : undefined;
    this.wire.send({ type: "move", steps, inputs, at, commitment: secret && hash(secret) });
    if (secret) this.#startRoll({ move: { ...inputs, at }, secret });
    else this.#play({ ...inputs, at });
  }

  #checkMove({ steps, at, commitment, ...message }: Message & { type: "move" }): void {
    const inputs = message.inputs as Inputs<Input>;
    demand(steps === this.match.steps && !this.#whyIllegal(inputs), "played an illegal move");
    const latest = this.wire.time.now() - this.#startedAt + CLOCK_SLACK_MS;
    demand(at >= this.#lastMoveAt && at <= latest, "keeps a false clock");
    const due = this.#dueCall(at);
    demand(due === undefined || inputs.call === due, "played on after its time was up");
    const isHostsOwn = inputs.call
      ? [resignation(HOST), due].includes(inputs.call)
      : inputs.p2 === undefined;
    demand(isHostsOwn || this.#hasAsked(GUEST, inputs), "made a move that was not its to make");
    demand(this.#needsRoll(inputs) === (commitment !== undefined), "did not commit to its dice");
    if (commitment === undefined) {
      this.#play({ ...inputs, at });
      return;
    }
    const nonce = newSecret(this.wire.entropy);
    this.wire.send({ type: "nonce", nonce });
    this.#startRoll({ move: { ...inputs, at }, commitment, nonce });
  }

  #startRoll(roll: Roll<Input>): void {
    this.#roll = roll;
    this.#setClock(roll.move.at);
    this.wire.changed();
  }

  #play(move: TimedMove<Input>): void {
    this.#roll = undefined;
    this.#wishes = this.#wishes.filter(({ seat, inputs }) => inputs.call === resignation(seat));
    this.#lastMoveAt = move.at;
    this.#setClock(move.at);
    this.#isConfirming = true;
    try {
      this.confirm(move);
    } finally {
      this.#isConfirming = false;
    }
    this.onPauseChange();
    this.wire.changed();
  }
}
