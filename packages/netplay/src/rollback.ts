import { type Inputs, otherSeat, type Step } from "@ballpark/core";
import { demand } from "./errors.ts";
import { InputCheck } from "./input-check.ts";
import { type Message, NET_LIMITS } from "./messages.ts";
import { Prediction } from "./prediction.ts";
import { Round, type Standing } from "./round.ts";
import { type Intent, isLegal, tickInputs } from "./tick-inputs.ts";

/** The side that is ahead gives up at most one tick in this many, too few to feel. */
const TICKS_BETWEEN_WAITS = 12;

/**
 * A real-time match. The local input acts at once; the remote one is taken to stay as it last
 * was, and the ticks since are played again when it turns out otherwise. An input that proves
 * illegal on its tick becomes the first legal one there. Both seats must act on the first tick.
 */
export class Rollback<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> extends Round<Config, State, Input, Event> {
  readonly #prediction = new Prediction<State, Event>(this.match, this.wire.seat);
  #check = new InputCheck(this.match, otherSeat(this.wire.seat));
  /** Inputs for the ticks after the confirmed match. At most one of the two lists has any. */
  readonly #local: Intent[] = [];
  readonly #remote: Intent[] = [];
  #guess: Intent;
  #isGuessWrong = false;
  #remoteLead = 0;
  #ticksSinceWait = 0;
  /** Ticks that may be played idle in a pause. Real ticks earn them, or a peer could win during one. */
  #idleAllowance: number = NET_LIMITS.ticksAhead;

  /** The state to draw: confirmed ticks, and predicted ones on top. */
  get state(): State {
    return this.match.winner === null ? this.#predicted().state : this.match.state;
  }

  /**
   * Call it on every tick of the clock. It returns the predicted step, or `undefined` if this
   * tick is sat out: in a pause, or to let the other side catch up.
   *
   * The input must be legal in `state` or in `match.state`, or be `undefined` for doing nothing.
   * While this seat does not act in `state`, anything will do. Go on until `match` has a winner,
   * as an end in `state` may not come true.
   */
  tick(input: Input | undefined): Step<State, Event> | undefined {
    if (!this.wire.isRunning() || this.match.winner !== null) return undefined;
    const intent = this.#intentOf(input);
    // Each lead includes the delay of the line, so their difference is twice the gap between the clocks.
    const isAhead =
      this.#lead - this.#remoteLead >= 4 && ++this.#ticksSinceWait >= TICKS_BETWEEN_WAITS;
    if (isAhead) this.#ticksSinceWait = 0;
    if (isAhead || this.#local.length >= NET_LIMITS.ticksAhead) return undefined;
    this.#idleAllowance = Math.min(NET_LIMITS.ticksAhead, this.#idleAllowance + 1);
    return this.#play(intent);
  }

  /** @internal */
  receive(message: Message): void {
    demand(message.type === "input", "sent a message from another kind of game");
    const { steps, winner } = this.match;
    if (winner !== null) return;
    const { input, lead } = message;
    demand(message.tick === steps + this.#remote.length, "skipped or repeated a tick");
    demand(this.#remote.length < NET_LIMITS.ticksAhead, "ran too far ahead");
    demand(this.#check.allows(input, lead, this.#remote), "played an illegal input");
    this.#isGuessWrong ||= input !== this.#guess && this.#local.length > 0;
    this.#guess = input;
    this.#remoteLead = lead;
    this.#remote.push(input);
    this.#confirmTicks();
    this.onPauseChange();
  }

  /** @internal In a pause each side plays up to the other's last tick, so both stop on the same one. */
  onPauseChange(): void {
    if (this.wire.isRunning() || this.wire.isEnding()) return;
    while (this.#remote.length > 0 && this.#idleAllowance > 0 && this.match.winner === null) {
      this.#idleAllowance--;
      this.#play(this.#predicted().idle);
    }
  }

  /** @internal */
  restart(): Standing {
    this.#local.length = 0;
    this.#remote.length = 0;
    this.#check = new InputCheck(this.match, otherSeat(this.wire.seat));
    this.#guess = undefined;
    this.#isGuessWrong = true;
    this.#remoteLead = 0;
    return { at: 0, wishes: [] };
  }

  /** @internal */
  rejoin(): void {
    this.restart();
  }

  get #lead(): number {
    return this.#local.length - this.#remote.length;
  }

  /** What to send for this side's input. */
  #intentOf(input: Input | undefined): Intent {
    const { game, state } = this.match;
    const { seat } = this.wire;
    if (input !== undefined && isLegal(game, state, seat, input)) return input;
    const prediction = this.#predicted();
    if (input === undefined || !game.seats(prediction.state).includes(seat)) return prediction.idle;
    if (isLegal(game, prediction.state, seat, input)) return input;
    throw new RangeError(`Illegal input ${JSON.stringify(input)}`);
  }

  #predicted(): Prediction<State, Event> {
    if (this.#isGuessWrong) {
      this.#isGuessWrong = false;
      this.#prediction.replay(this.match.snapshot(), this.#local, this.#guess);
    }
    return this.#prediction;
  }

  #play(input: Intent): Step<State, Event> {
    const remote = this.#remote.length > 0 ? this.#remote[0] : this.#guess;
    const step = this.#predicted().play(input, remote);
    this.wire.send({
      type: "input",
      tick: this.match.steps + this.#local.length,
      input,
      lead: this.#lead,
    });
    this.#local.push(input);
    this.#confirmTicks();
    return step;
  }

  #confirmTicks(): void {
    const { match, wire } = this;
    while (this.#local.length > 0 && this.#remote.length > 0 && match.winner === null) {
      const [local, remote] = [this.#local.shift(), this.#remote.shift()];
      this.#check.note(local, remote);
      this.confirm(tickInputs(match.game, match.state, wire.seat, local, remote) as Inputs<Input>);
    }
  }
}
