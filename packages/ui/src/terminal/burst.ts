// A terminal that cannot mark a paste sends it as keys. No hand types so many letters in one read.
import type { DecodedEvent, TypedKey } from "@ballpark/terminal-io";

/** Text that came too fast to have been typed. */
export interface Burst {
  readonly type: "burst";
  readonly keys: readonly TypedKey[];
}

/** A key that may be part of such text. */
export interface SuspectKey extends TypedKey {
  readonly isSuspect?: boolean;
}

export type TerminalInput = SuspectKey | Exclude<DecodedEvent, TypedKey> | Burst;

/** Different letters, since a slow link does bunch the repeats of a key or two. */
const MIN_LETTERS = 4;
/** A long paste comes in several reads, and the last may be short. */
const SAME_PASTE_MS = 30;

export class BurstSpotter {
  #lastAt = -Infinity;

  /** The events of one read, or one burst in their place. */
  mark(bytes: Uint8Array, events: readonly DecodedEvent[], now: number): readonly TerminalInput[] {
    const keys = events.filter((event): event is TypedKey => event.type === "key" && !event.ctrl);
    const isText = keys.length > 0 && keys.length === events.length && !bytes.includes(0x1b);
    const letters = new Set(keys.map(({ text }) => text).filter((text) => /\p{L}/u.test(text)));
    const goesOn = now - this.#lastAt < SAME_PASTE_MS && keys.length > 1;
    if (!isText || (letters.size < MIN_LETTERS && !goesOn)) return events;
    this.#lastAt = now;
    return [{ type: "burst", keys }];
  }
}
