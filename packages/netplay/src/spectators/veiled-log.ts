import type { Match, Pair } from "@ballpark/core";
import type { Veil } from "../veiled/veil.ts";
import { encode } from "./bulletins.ts";
import type { Log, Page } from "./match-log.ts";

/** What spectators are told of a game with secrets. It counts in pieces of text, not in steps. */
export class VeiledLog implements Log {
  readonly match: Match;
  opening = "";
  readonly #id: string;
  readonly #pieces: string[] = [];

  constructor(veil: Veil, id: string) {
    this.match = veil.match;
    this.#id = id;
    veil.tell(null, (piece) => this.#pieces.push(piece));
  }

  name(names: Pair<string>): void {
    const config = this.match.config as Record<string, unknown>;
    this.opening = encode({ type: "match", id: this.#id, names: [...names], config });
  }

  /** Ends with the host's secret, without the resignation that is only for the replays. */
  cutShort(): void {
    const secret = this.#pieces.findLastIndex((piece) => piece.startsWith('{"type":"secret"'));
    if (secret >= 0) this.#pieces.length = secret + 1;
  }

  after(from: number): Page | undefined {
    const [piece, to] = [this.#pieces[from], from + 1];
    if (piece === undefined) return undefined;
    return { text: encode({ type: "piece", from, piece, behind: to < this.#pieces.length }), to };
  }
}
