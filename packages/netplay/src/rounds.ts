import { type Game, otherSeat, type Pair, type Seat } from "@ballpark/core";
import { type Chains, checkSecret, secretOf } from "./deals.ts";
import { demand } from "./errors.ts";
import { newMatch } from "./keyed-match.ts";
import { type Message, NET_LIMITS } from "./messages.ts";
import { Rollback } from "./rollback.ts";
import type { Wire } from "./round.ts";
import { hash } from "./secrets.ts";
import { Turns } from "./turns.ts";
import { Veil } from "./veiled/veil.ts";
import { VeiledGuest, VeiledHost } from "./veiled/veiled-turns.ts";
import { Witness } from "./veiled/witness.ts";

/** What the two sides have agreed on. */
export interface Terms<Config, State, Input extends string, Event> {
  readonly game: Game<Config, State, Input, Event>;
  readonly config: Config;
  readonly seed: string;
  readonly seat: Seat;
  readonly names: Pair<string>;
  /** The number of the match that a guest with a ticket comes back to. */
  readonly match?: number;
  /** For a game with a deal, with the other side's secret for the first match, if that is open. */
  readonly chains?: Chains | undefined;
  readonly secret?: string | undefined;
  /** For the guest of a game with secrets, the pieces of its first view. */
  readonly opening?: readonly string[];
}

/** Starts each match of a connection, with its seed and the kind of round that its game needs. */
export class Rounds<Config, State, Input extends string, Event> {
  /** The number of the latest match. */
  count: number;
  readonly #game: Game<Config, State, Input, Event>;
  readonly #seed: string;
  readonly #chains: Chains | undefined;
  readonly #wire: Wire;
  /** The other side's secret for the next match. */
  #others: string | undefined;
  /** On the guest of a game with secrets, what has come of the next match's first view. */
  #opening: string[];

  constructor(terms: Terms<Config, State, Input, Event>, wire: Wire) {
    this.count = (terms.match ?? 1) - 1;
    this.#game = terms.game;
    this.#seed = terms.seed;
    this.#chains = terms.chains;
    this.#others = terms.secret;
    this.#opening = [...(terms.opening ?? [])];
    this.#wire = wire;
  }

  get hasMore(): boolean {
    return !this.#chains || this.count < NET_LIMITS.deals;
  }

  /** Whether this side has all that it needs to start the next match. */
  get isReady(): boolean {
    return !this.#isInTheDark || this.#opening.at(-1)?.endsWith("\n") === true;
  }

  /** This side's wish for a rematch. */
  get wish(): Message {
    return { type: "rematch", secret: this.openSecret(this.count + 1) };
  }

  /** This side's secret for a match, if the other may know it from the start. */
  openSecret(match: number): string | undefined {
    const isKept = this.#game.view && this.#wire.seat === 1;
    return this.#chains && !isKept ? secretOf(this.#chains.root, match) : undefined;
  }

  hearWish(secret: string | undefined): void {
    if (this.#chains && !this.#isInTheDark)
      checkSecret(secret, this.#chains, otherSeat(this.#wire.seat), this.count + 1);
    this.#others = secret;
  }

  hearOpening(piece: string): void {
    demand(this.#opening.push(piece) <= NET_LIMITS.viewPieces, "sent a view that is too long");
  }

  next(config: Config): Rollback<Config, State, Input, Event> | Turns<Config, State, Input, Event> {
    const [game, wire, chains] = [this.#game, this.#wire, this.#chains];
    let seed = `${this.#seed}/${++this.count}`;
    if (chains) {
      const own = secretOf(chains.root, this.count);
      if (this.#isInTheDark) {
        const witness = new Witness(game, config, seed, this.#opening.splice(0));
        checkSecret(witness.deal.commitment, chains, 1, this.count - 1);
        demand(witness.deal.nonce === own, "left this side out of the deal");
        return new VeiledGuest(witness, wire);
      }
      const others = this.#others;
      checkSecret(others, chains, otherSeat(wire.seat), this.count);
      if (game.view) return new VeiledHost(new Veil(game, config, own, others), wire);
      seed += `/${wire.seat === 1 ? hash(own, others) : hash(others, own)}`;
    }
    const match = newMatch(game, config, seed);
    return game.realTime ? new Rollback(match, wire) : new Turns(match, wire);
  }

  get #isInTheDark(): boolean {
    return this.#game.view !== undefined && this.#wire.seat === 2;
  }
}
