import type { Move } from "@ballpark/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A move, or in a game with secrets a piece of what the guest is told instead. */
export interface Entry extends Move {
  readonly piece?: string | undefined;
}

/** The moves that both sides have played in a match. */
export class MoveLog {
  readonly #moves: Entry[] = [];
  readonly #hash = sha256.create();
  #hashed = 0;

  /** A move that repeats the one before is the same object. */
  get moves(): readonly Entry[] {
    return this.#moves;
  }

  add(move: Entry): void {
    const last = this.#moves.at(-1);
    this.#moves.push(last && move.piece === undefined && isSame(last, move) ? last : move);
  }

  /** The SHA-256 of the first `count` moves. It goes on from the last call, so `count` must not fall. */
  digest(count: number): string {
    for (const { p1, p2, call, at, key, piece } of this.#moves.slice(this.#hashed, count))
      this.#hash.update(utf8ToBytes(JSON.stringify([p1, p2, call, at, key, piece])));
    this.#hashed = count;
    return bytesToHex(this.#hash.clone().digest());
  }
}

function isSame(a: Move, b: Move): boolean {
  return a.p1 === b.p1 && a.p2 === b.p2 && a.call === b.call && a.at === b.at && a.key === b.key;
}
