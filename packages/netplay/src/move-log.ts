import type { Move } from "@ballpark/core";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The moves that both sides have played in a match. */
export class MoveLog {
  readonly #moves: Move[] = [];
  readonly #hash = sha256.create();
  #hashed = 0;

  /** A move that repeats the one before is the same object. */
  get moves(): readonly Move[] {
    return this.#moves;
  }

  add(move: Move): void {
    const last = this.#moves.at(-1);
    this.#moves.push(last && isSame(last, move) ? last : move);
  }

  /** The SHA-256 of the first `count` moves. It goes on from the last call, so `count` must not fall. */
  digest(count: number): string {
    for (const { p1, p2, call, at, key } of this.#moves.slice(this.#hashed, count))
      this.#hash.update(utf8ToBytes(JSON.stringify([p1, p2, call, at, key])));
    this.#hashed = count;
    return bytesToHex(this.#hash.clone().digest());
  }
}

function isSame(a: Move, b: Move): boolean {
  return a.p1 === b.p1 && a.p2 === b.p2 && a.call === b.call && a.at === b.at && a.key === b.key;
}
