import type { Game, Move, Seat } from "@ballpark/core";
import { eventsFor, Match, moveFor, viewOf } from "@ballpark/core";
import { hash } from "../secrets.ts";
import { inputOf } from "../turn-rules.ts";
import { AGES, type Line, piecesOf, type Sight, type StepLine } from "./lines.ts";

/**
 * A whole match of a game with secrets, and what each seat is told of it. The deal, every roll and
 * every mask come from the host's one secret, so with that the others can play the match again.
 */
export class Veil<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  readonly match: Match<Config, State, Input, Event>;
  readonly #secret: string;
  readonly #nonce: string;
  readonly #listeners = new Map<Seat | null, (piece: string) => void>();
  #toss: string | undefined;
  #lastMoveAt = 0;
  #isLifted = false;

  constructor(
    game: Game<Config, State, Input, Event>,
    config: Config,
    secret: string,
    nonce: string,
  ) {
    this.match = new Match(game, config, hash(secret, nonce));
    this.#secret = secret;
    this.#nonce = nonce;
    this.match.watch({
      onStep: (move, { events }, before) => this.#tellStep(move, events, before),
    });
  }

  /** Tells a seat of the deal, and from then on of each step. `null` is the spectators. */
  tell(seat: Seat | null, listener: (piece: string) => void): void {
    this.#listeners.set(seat, listener);
    const commitment = hash(this.#secret);
    this.#say(seat, { type: "deal", commitment, nonce: this.#nonce, sight: this.#sight(seat) });
  }

  /** Gives the secret away. */
  lift(): void {
    if (this.#isLifted) return;
    this.#isLifted = true;
    for (const seat of this.#listeners.keys())
      this.#say(seat, { type: "secret", secret: this.#secret });
  }

  /** Binds the host to a seat's input for the next step, and shows nothing of it without the secret. */
  mask(seat: Seat, input: string | undefined): string {
    return this.#mask(this.match.state, this.match.steps, seat, input);
  }

  /** The input behind a mask, for the next step. */
  unmask(seat: Seat, mask: string): Input | undefined {
    const { game, state, steps } = this.match;
    if (!game.seats(state).includes(seat)) return undefined;
    return game.legal(state, seat)[Number(BigInt(`0x${mask}`) ^ this.#pad(steps, seat))];
  }

  /** The next move, with the secret mixed into its key. Both sides have tossed for that, and know it. */
  keyed(move: Move<Input>): Move<Input> {
    this.#toss = move.key;
    return move.key ? { ...move, key: hash(this.#secret, this.match.steps, move.key) } : move;
  }

  /** The call that falls due in a state, if the next step is at this time. */
  dueCall(state: State, at: number): string | undefined {
    return this.match.game.dueCall?.(state, { playedMs: at, waitedMs: at - this.#lastMoveAt });
  }

  #pad(steps: number, seat: Seat): bigint {
    return BigInt(`0x${hash(this.#secret, "mask", steps, seat)}`);
  }

  #mask(state: State, steps: number, seat: Seat, input: string | undefined): string {
    // Not the pad, which would open a seal that a call has made void.
    if (input === undefined) return hash(this.#secret, "idle", steps, seat);
    const place = this.match.game.legal(state, seat).indexOf(input as Input);
    return (this.#pad(steps, seat) ^ BigInt(place)).toString(16).padStart(64, "0");
  }

  #tellStep(move: Move<Input>, events: readonly Event[], before: State): void {
    const { game, steps, winner } = this.match;
    const { call, at = 0 } = move;
    const mask = (seat: Seat): string => this.#mask(before, steps - 1, seat, inputOf(move, seat));
    const masks: StepLine["masks"] = [mask(1), mask(2)];
    const isDue = call !== undefined && call === this.dueCall(before, at);
    this.#lastMoveAt = at;
    // First, so that nobody is shown a result that cannot be checked.
    if (winner !== null) this.lift();
    for (const seat of this.#listeners.keys()) {
      this.#say(seat, {
        type: "step",
        move: { ...moveFor(game, move, seat), at },
        masks,
        toss: move.key && this.#toss,
        isDue,
        events: [...eventsFor(game, events, seat)],
        sight: this.#sight(seat),
      });
    }
  }

  #sight(seat: Seat | null): Sight {
    const { game, state } = this.match;
    const seats = [...game.seats(state)];
    const score = game.score?.(state);
    return {
      view: viewOf(game, state, seat),
      seats,
      legal: seat && seats.includes(seat) ? [...game.legal(state, seat)] : [],
      calls: [...game.calls(state)],
      due: game.dueCall?.(state, { playedMs: AGES, waitedMs: AGES }),
      score: score && [...score],
      winner: game.winner(state),
    };
  }

  #say(seat: Seat | null, line: Line): void {
    for (const piece of piecesOf(line)) this.#listeners.get(seat)?.(piece);
  }
}
