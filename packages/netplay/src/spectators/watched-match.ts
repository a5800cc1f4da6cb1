import {
  type Game,
  Match,
  type Move,
  type Pair,
  REPLAY_LIMITS,
  stateChecksum,
} from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { demand, NetError } from "../errors.ts";
import { STAND_IN_SEED } from "../keyed-match.ts";
import { whyNotPlayable } from "../turn-rules.ts";
import { Witness } from "../veiled/witness.ts";
import type { Bulletin } from "./bulletins.ts";

/** One match as a spectator has it: every move is checked against the rules, and played here too. */
export class WatchedMatch<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** Watch it, but do not play into it. Its seed is not the players': each roll comes with its move. In a game with `view`, its game is a stand-in whose states are views. */
  readonly match: Match<Config, State, Input, Event>;
  /** As the host sent them: make them printable before showing them. They may change. */
  names: Pair<string>;
  /** @internal */
  readonly id: string;
  readonly #moves: Move<Input>[] = [];
  readonly #witness: Witness<Config, State, Input, Event> | undefined;
  #pieces: number;
  #isBehind = false;

  /** @internal */
  constructor(
    game: Game<Config, State, Input, Event>,
    opening: Bulletin & { type: "match" },
    pieces: readonly string[] = [],
  ) {
    this.id = opening.id;
    this.names = opening.names;
    this.#pieces = pieces.length;
    const { deal } = opening;
    try {
      const config = game.parseConfig(opening.config);
      if (game.view) this.#witness = new Witness(game, config, STAND_IN_SEED, pieces, null);
      const dealt = deal && { ...game, start: () => game.start(config, Random.restore(deal)) };
      this.match = this.#witness?.match ?? new Match(dealt ?? game, config, STAND_IN_SEED);
    } catch {
      // The rules' message would quote the peer.
      throw new NetError("protocol", "The host chose options that are not valid.");
    }
  }

  /** Every move so far. It is always the same list, and grows. */
  get moves(): readonly Move<Input>[] {
    return this.#moves;
  }

  /** Whether the moves so far are history, and the host has more ready. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  /** @internal Plays the moves that it does not have yet. */
  receive(bulletin: Bulletin & { type: "moves" | "piece" }): void {
    if (bulletin.type === "piece") this.#hearPiece(bulletin);
    else this.#hearMoves(bulletin);
  }

  #hearPiece({ from, piece, behind }: Bulletin & { type: "piece" }): void {
    demand(this.#witness, "sent a message from another kind of game");
    demand(from <= this.#pieces, "skipped some moves");
    this.#isBehind = behind;
    if (from < this.#pieces) return;
    this.#pieces++;
    const step = this.#witness.hear(piece);
    if (step) this.#play(step.move);
  }

  #hearMoves({ from, runs, sum, behind = false }: Bulletin & { type: "moves" }): void {
    const { match } = this;
    demand(!this.#witness, "sent a message from another kind of game");
    demand(from <= match.steps, "skipped some moves");
    let end = from;
    for (const [count, move] of runs) {
      demand(count === 1 || match.game.realTime, "sent a message from another kind of game");
      end += count;
      demand(end <= REPLAY_LIMITS.steps, "sent more moves than a match can have");
      while (match.steps < end) this.#play(move as Move<Input>);
    }
    if (end < match.steps) return;
    this.#isBehind = behind;
    if (stateChecksum(match.game, match.state) !== sum)
      throw new NetError("diverged", `The game here differs from the host's at step ${end}.`);
  }

  #play(move: Move<Input>): void {
    demand(!whyNotPlayable(this.match, move), "played an illegal move");
    this.match.play(move);
    this.#moves.push(move);
  }
}
