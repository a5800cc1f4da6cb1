import { type Inputs, Match, otherSeat, type Step } from "@ballpark/core";
import { demand } from "./errors.ts";
import { type Message, NET_LIMITS } from "./messages.ts";
import { Round } from "./round.ts";

/** The side that is ahead gives up at most one tick in this many, too few to feel. */
const TICKS_BETWEEN_WAITS = 12;

/**
 * A real-time match. The local input acts at once; the remote one is taken to stay as it last
 * was, and the ticks since are played again when it turns out otherwise. Both seats must act on
 * every tick, and what is legal for them must not change during the match.
 */
export class Rollback<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends Round<Config, State, Input, Event> {
  readonly #prediction = new Match(this.match.game, this.match.config, this.match.seed);
  /** Inputs for the ticks after the confirmed match. At most one of the two lists has any. */
  readonly #local: Input[] = [];
  readonly #remote: Input[] = [];
  #guess: Input = this.#idle();
  #isGuessWrong = false;
  #remoteLead = 0;
  #ticksSinceWait = 0;
  /** Ticks that may be played idle in a pause. Real ticks earn them, or a peer could win during one. */
  #idleAllowance: number = NET_LIMITS.ticksAhead;

  /** The state to draw: confirmed ticks, and predicted ones on top. */
  get state(): State {
    if (this.match.winner !== null) return this.match.state;
    if (this.#isGuessWrong) {
      this.#isGuessWrong = false;
      this.#prediction.restore(this.match.snapshot());
      for (const input of this.#local) this.#predict(input, this.#guess);
    }
    return this.#prediction.state;
  }

  /**
   * Call it on every tick of the clock. It returns the predicted step, or `undefined` if this
   * tick is sat out: in a pause, or to let the other side catch up.
   */
  tick(input: Input): Step<State, Event> | undefined {
    if (!this.wire.isRunning() || this.match.winner !== null) return undefined;
    if (!this.match.game.legal(this.match.state, this.wire.seat).includes(input)) {
      throw new RangeError(`Illegal input ${JSON.stringify(input)}`);
    }
    // Each lead includes the delay of the line, so their difference is twice the gap between the clocks.
    const isAhead =
      this.#lead - this.#remoteLead >= 4 && ++this.#ticksSinceWait >= TICKS_BETWEEN_WAITS;
    if (isAhead) this.#ticksSinceWait = 0;
    if (isAhead || this.#local.length >= NET_LIMITS.ticksAhead) return undefined;
    this.#idleAllowance = Math.min(NET_LIMITS.ticksAhead, this.#idleAllowance + 1);
    return this.#play(input);
  }

  /** @internal */
  receive(message: Message): void {
    demand(message.type === "input", "sent a message from another kind of game");
    const { game, state, steps, winner } = this.match;
    if (winner !== null) return;
    const input = message.input as Input;
    demand(message.tick === steps + this.#remote.length, "skipped or repeated a tick");
    demand(this.#remote.length < NET_LIMITS.ticksAhead, "ran too far ahead");
    demand(game.legal(state, otherSeat(this.wire.seat)).includes(input), "played an illegal input");
    this.#isGuessWrong ||= input !== this.#guess && this.#local.length > 0;
    this.#guess = input;
    this.#remoteLead = message.lead;
    this.#remote.push(input);
    this.#confirmTicks();
    this.onPauseChange();
  }

  /** @internal In a pause each side plays up to the other's last tick, so both stop on the same one. */
  onPauseChange(): void {
    if (this.wire.isRunning() || this.wire.isClosed()) return;
    while (this.#remote.length > 0 && this.#idleAllowance > 0 && this.match.winner === null) {
      this.#idleAllowance--;
      this.#play(this.#idle());
    }
  }

  get #lead(): number {
    return this.#local.length - this.#remote.length;
  }

  #idle(): Input {
    return this.match.game.legal(this.match.state, this.wire.seat)[0] as Input;
  }

  #play(input: Input): Step<State, Event> {
    const before = this.state;
    const step = this.#predict(input, this.#remote[0] ?? this.#guess);
    this.wire.send({
      type: "input",
      tick: this.match.steps + this.#local.length,
      input,
      lead: this.#lead,
    });
    this.#local.push(input);
    this.#confirmTicks();
    return step ?? { state: before, events: [] };
  }

  #predict(local: Input, remote: Input): Step<State, Event> | undefined {
    return this.#prediction.winner === null
      ? this.#prediction.play(this.#bySeat(local, remote))
      : undefined;
  }

  #confirmTicks(): void {
    while (this.#local.length > 0 && this.#remote.length > 0 && this.match.winner === null) {
      this.confirm(this.#bySeat(this.#local.shift() as Input, this.#remote.shift() as Input));
    }
  }

  #bySeat(local: Input, remote: Input): Inputs<Input> {
    return this.wire.seat === 1 ? { p1: local, p2: remote } : { p1: remote, p2: local };
  }
}
