import type { Game } from "@ballpark/core";
import type { Time } from "@ballpark/rng-clock";
import { demand } from "../errors.ts";
import { decode, NET_LIMITS } from "../messages.ts";
import { drop, type Transport } from "../transport.ts";
import {
  BULLETIN,
  type Bulletin,
  type PlayStatus,
  WATCH_LIMITS,
  type WatchEnding,
} from "./bulletins.ts";
import { WatchedMatch } from "./watched-match.ts";

const TEXTS_PER_COUNT = WATCH_LIMITS.unconfirmed / 4;

/** Someone who follows a host's matches, one after another, and can change nothing in them. */
export class Spectator<
  Config = unknown,
  State = unknown,
  Input extends string = string,
  Event = unknown,
> {
  /** What the host plays. */
  readonly game: Game<Config, State, Input, Event>;
  readonly #time: Time;
  readonly #listeners = new Set<() => void>();
  #transport: Transport | undefined;
  #received = 0;
  #cancelTimeOut: (() => void) | undefined;
  #round: WatchedMatch<Config, State, Input, Event> | undefined;
  /** A match of a game with secrets, until its first view is whole. */
  #coming:
    | { readonly opening: Bulletin & { type: "match" }; readonly pieces: string[] }
    | undefined;
  #news: { readonly play: PlayStatus; readonly spectators: number } = {
    play: "waiting",
    spectators: 1,
  };
  #outcome: { readonly ending?: WatchEnding; readonly error?: Error } | undefined;

  /** @internal */
  constructor(game: Game<Config, State, Input, Event>, time: Time) {
    this.game = game;
    this.#time = time;
  }

  /** The current match, once the guest has come. A rematch brings a new one. */
  get round(): WatchedMatch<Config, State, Input, Event> | undefined {
    return this.#round;
  }

  /** The state of this side's own line. While `reconnecting`, nothing is lost. */
  get status(): "connected" | "reconnecting" | "closed" {
    if (this.#outcome) return "closed";
    return this.#transport ? "connected" : "reconnecting";
  }

  /** What the players are doing. */
  get play(): PlayStatus {
    return this.#news.play;
  }

  /** How many are watching, with this one. */
  get spectators(): number {
    return this.#news.spectators;
  }

  /** Why it closed, if the host has said so. */
  get ending(): WatchEnding | undefined {
    return this.#outcome?.ending;
  }

  /** Why it closed, if something failed: a `NetError`, or what the rules threw. */
  get error(): Error | undefined {
    return this.#outcome?.error;
  }

  /** Calls back after new moves, and when any of the above may have changed. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stops watching. */
  leave(): void {
    this.#close({});
  }

  /** Stops watching, and gives the reason as `error`. */
  fail(error: Error): void {
    this.#close({ error });
  }

  /** @internal Goes on over a transport that the host has just let in. */
  attach(transport: Transport): void {
    this.#transport = transport;
    this.#received = 0;
    transport.listen({ onMessage: (text) => this.#receive(text), onClose: () => this.#break() });
    this.#expectMore();
    this.#changed();
  }

  #receive(text: string): void {
    this.#expectMore();
    try {
      const bulletin = decode(BULLETIN, text);
      // In answer to the host, not by a timer, which a hidden page would hold back.
      if (++this.#received % TEXTS_PER_COUNT === 0 || bulletin.type === "status")
        this.#transport?.send(JSON.stringify({ type: "seen", count: this.#received }));
      this.#hear(bulletin);
    } catch (error) {
      this.fail(error as Error);
    }
    this.#changed();
  }

  #hear(bulletin: Bulletin): void {
    if (bulletin.type === "status") {
      this.#news = bulletin;
    } else if (bulletin.type === "end") {
      this.#close({ ending: bulletin.why });
    } else if (bulletin.type === "match") {
      if (bulletin.id === this.#round?.id) this.#round.names = bulletin.names;
      else if (!this.game.view) this.#round = new WatchedMatch(this.game, bulletin);
      else
        this.#coming = {
          opening: bulletin,
          pieces: bulletin.id === this.#coming?.opening.id ? this.#coming.pieces : [],
        };
    } else if (bulletin.type === "piece" && this.#coming) {
      const { opening, pieces } = this.#coming;
      demand(bulletin.from < NET_LIMITS.viewPieces, "sent a view that is too long");
      pieces[bulletin.from] = bulletin.piece;
      if (!bulletin.piece.endsWith("\n")) return;
      this.#coming = undefined;
      this.#round = new WatchedMatch(this.game, opening, pieces);
      this.#round.receive(bulletin);
    } else {
      demand(this.#round, "sent a message out of turn");
      this.#round.receive(bulletin);
    }
  }

  #expectMore(): void {
    this.#cancelTimeOut?.();
    this.#cancelTimeOut = this.#time.after(WATCH_LIMITS.silenceMs, () => this.#break());
  }

  #close(outcome: { readonly ending?: WatchEnding; readonly error?: Error }): void {
    if (this.#outcome) return;
    this.#outcome = outcome;
    this.#break();
  }

  #break(): void {
    this.#cancelTimeOut?.();
    if (this.#transport) drop(this.#transport);
    this.#transport = undefined;
    this.#changed();
  }

  #changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
