import type { DecodedEvent, TerminalEvent } from "./events.ts";
import { baseOf, isLatin } from "./layouts.ts";
import { Scanner } from "./scanner.ts";

/**
 * Turns a terminal's bytes into events, however they are split between reads.
 * Sequences that it does not know are dropped whole, and it never throws.
 * {@link InputDecoder} also knows pastes, and tells what was typed from where the key is.
 */
export class KeyDecoder {
  readonly #scanner = new Scanner({}, false);

  /**
   * How long to wait for more input before calling {@link KeyDecoder.flush}, or `undefined` if
   * nothing is unfinished. The Escape key and the start of a sequence differ only in timing.
   */
  get patienceMs(): number | undefined {
    return this.#scanner.patienceMs;
  }

  /** The events that these bytes complete, in order. */
  decode(chunk: Uint8Array): TerminalEvent[] {
    return this.#scanner.decode(chunk).flatMap(withOneName);
  }

  /** Gives up waiting: a lone escape byte was the Escape key, and anything else is dropped. */
  flush(): TerminalEvent[] {
    return this.#scanner.flush().flatMap(withOneName);
  }
}

/** On a layout without Latin letters, a key goes by the name it has on a US keyboard. */
function withOneName(event: DecodedEvent): TerminalEvent[] {
  if (event.type === "paste" || event.type === "cursor") return [];
  if (event.type !== "key") return [event];
  const { base = event.ctrl ? baseOf(event.name) : undefined, ...key } = event;
  return [base && !isLatin(key.name) ? { ...key, name: base } : key];
}
