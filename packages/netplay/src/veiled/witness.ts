import {
  fillsIn,
  type Game,
  Match,
  type Move,
  REPLAY_LIMITS,
  resignation,
  type Seat,
} from "@ballpark/core";
import { demand, FalsePlay } from "../errors.ts";
import { decode, NET_LIMITS } from "../messages.ts";
import type { Revealed } from "../round.ts";
import { hash } from "../secrets.ts";
import { whyNotPlayable } from "../turn-rules.ts";
import { LINE, type Line, type StepLine } from "./lines.ts";
import { standIn, type ToldMove } from "./stand-in.ts";
import { Veil } from "./veil.ts";

/**
 * Keeps all that a guest or a spectator is told of a game with secrets. Once it has the host's
 * secret, it plays the host's part itself, and must come to the very same words.
 */
export class Witness<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** A match of the stand-in. Its owner plays the steps into it. */
  readonly match: Match<Config, State, Input, Event>;
  readonly deal: Line & { type: "deal" };
  readonly opening: readonly string[];
  readonly #game: Game<Config, State, Input, Event>;
  readonly #seat: Seat | null;
  readonly #steps: { readonly line: StepLine; readonly json: string }[] = [];
  readonly #moves: Move<Input>[] = [];
  #pieces: string[] = [];
  #truth: Veil<Config, State, Input, Event> | undefined;
  /** What an honest host would have said since the last check. */
  #expected = "";
  #lastMove: ToldMove<Input> = {};

  constructor(
    game: Game<Config, State, Input, Event>,
    config: Config,
    seed: string,
    opening: readonly string[],
    seat: Seat | null = 2,
  ) {
    const deal = read(opening.join(""));
    demand(deal.type === "deal" && deal.sight.winner === null, "sent a message out of turn");
    this.deal = deal;
    this.opening = opening;
    this.#game = game;
    this.#seat = seat;
    this.match = new Match(standIn(game, seat, deal.sight), config, seed);
    this.match.watch({
      onStep: (move) => {
        this.#lastMove = move;
      },
    });
  }

  /** The whole match, once it is over and the host has been found honest. */
  get revealed(): Revealed<Input> | undefined {
    const { winner, steps } = this.match;
    if (!this.#truth || winner === null) return undefined;
    // A match that was cut short ends in a resignation that each side plays for itself.
    const last = this.#lastMove.told ? this.#moves[steps - 1] : this.#lastMove;
    const moves = [...this.#moves.slice(0, steps - 1), last as Move<Input>];
    return { seed: this.#truth.match.seed, moves };
  }

  /** Takes a piece, and returns the step that it completes, with its move for `match`. */
  hear(piece: string): (StepLine & { readonly move: ToldMove<Input> }) | undefined {
    demand(this.#pieces.push(piece) <= NET_LIMITS.viewPieces, "sent a view that is too long");
    if (!piece.endsWith("\n")) return undefined;
    const json = this.#pieces.splice(0).join("");
    const line = read(json);
    if (line.type === "secret" && !this.#truth) {
      this.#truth = this.#playAgain(line.secret);
      return undefined;
    }
    demand(line.type === "step", "sent a message out of turn");
    demand(this.#steps.push({ line, json }) <= REPLAY_LIMITS.steps, "miscounted moves");
    const truth = this.#truth;
    const isLast = line.sight.winner !== null || isResignation(line.move.call);
    if (isLast && !truth) throw new FalsePlay("ended the match, and kept its moves secret");
    // Until it has passed the check, there is no match to reveal.
    this.#truth = undefined;
    if (truth) this.#check(truth, line, json);
    this.#truth = truth;
    const whole = truth?.match.state;
    const isShown = isLast && fillsIn(whole, line.sight.view);
    const sight = isShown ? { ...line.sight, view: whole } : line.sight;
    const move = { ...line.move, told: { sight, events: line.events } };
    return { ...line, move: move as StepLine["move"] & ToldMove<Input> };
  }

  #playAgain(secret: string): Veil<Config, State, Input, Event> {
    const { commitment, nonce } = this.deal;
    if (hash(secret) !== commitment)
      throw new FalsePlay("changed its dice after committing to them");
    const truth = new Veil(this.#game, this.match.config, secret, nonce);
    truth.tell(this.#seat, (piece) => {
      this.#expected += piece;
    });
    if (this.#expected !== this.opening.join(""))
      throw new FalsePlay("showed a deal that the dice do not give");
    for (const { line, json } of this.#steps) this.#check(truth, line, json);
    return truth;
  }

  #check(truth: Veil<Config, State, Input, Event>, line: StepLine, json: string): void {
    const { match } = truth;
    const { call, at } = line.move;
    const where = `at step ${match.steps + 1}`;
    const [p1, p2] =
      call === undefined ? [truth.unmask(1, line.masks[0]), truth.unmask(2, line.masks[1])] : [];
    if (whyNotPlayable(match, { p1, p2, call }))
      throw new FalsePlay(`played an illegal move ${where}`);
    if ((truth.dueCall(match.state, at) ?? call) !== call && !isResignation(call))
      throw new FalsePlay(`played on after its time was up, ${where}`);
    const move = truth.keyed({ p1, p2, call, at, key: line.toss });
    this.#expected = "";
    match.play(move);
    this.#moves.push(move);
    // The last step comes after the secret.
    if (!this.#expected.endsWith(json))
      throw new FalsePlay(`showed a view ${where} that the rules and the dice do not give`);
  }
}

function isResignation(call: string | undefined): boolean {
  return call === resignation(1) || call === resignation(2);
}

function read(json: string): Line {
  return decode(LINE, json, Infinity);
}
