import type { TerminalEvent, OwnKeys } from "./events.ts";
import { baseOf } from "./layouts.ts";
import { Scanner } from "./scanner.ts";

/**
 * Like {@link KeyDecoder}, for any keyboard. A key's `name` is what it typed, and its `base` is its
 * place on a US keyboard. A bracketed paste comes as one event, and never as keys.
 */
export class InputDecoder {
  readonly #scanner: Scanner;

  /** `ownKeys` are this terminal's own sequences, as {@link keysInTerminfo} gives them. */
  constructor(ownKeys: OwnKeys = {}) {
    this.#scanner = new Scanner(ownKeys, true);
  }

  /** How long to wait for more input before calling {@link InputDecoder.flush}, if anything is unfinished. */
  get patienceMs(): number | undefined {
    return this.#scanner.patienceMs;
  }

  /** Whether a paste has begun and not yet ended. */
  get isPasting(): boolean {
    return this.#scanner.isPasting;
  }

  /** The events that these bytes complete, in order. */
  decode(chunk: Uint8Array): TerminalEvent[] {
    return this.#scanner.decode(chunk).map(asTyped);
  }

  /** Gives up waiting: a lone escape byte was the Escape key, and a paste has ended. */
  flush(): TerminalEvent[] {
    return this.#scanner.flush();
  }
}

function asTyped(event: TerminalEvent): TerminalEvent {
  if (event.type !== "key") return event;
  const { base = baseOf(event.name), ...key } = event;
  const typed = /^\S$/u.test(key.text) ? key.text.toLowerCase() : key.name;
  // With AltGr or a dead key it typed something else, and so must not act as the key that it is on.
  if (typed !== key.name) return { ...key, name: typed };
  return base && base !== key.name ? { ...key, base } : key;
}
