import { key, type OwnKeys, type TerminalEvent } from "./events.ts";
import { baseOf } from "./layouts.ts";
import { ESC, type Parsed, parse, parseCharacter } from "./parse.ts";

const bytesOf = (text: string): number[] => Array.from(text, (char) => char.charCodeAt(0));
const PASTE_START = bytesOf("\x1b[200~");
const PASTE_END = bytesOf("\x1b[201~");
/** Ctrl+C, as any terminal sends it and as the kitty protocol does. */
const INTERRUPT = /^(\x03|\x1b\[99;5(:1)?u)$/;
/** More of a paste than this is dropped, so memory stays bounded whatever arrives. */
const MAX_PASTE_LENGTH = 65_536;
/** A paste is only given up after a long silence, since what is left of it would come as keys. */
const PATIENCE_MS = { escape: 250, sequence: 1000, paste: 5000 };

/**
 * Turns a terminal's bytes into events, however they are split between reads. A key's `name` is what
 * it typed, and its `base` is its place on a US keyboard. A bracketed paste comes as one event, and
 * never as keys. Sequences that it does not know are dropped whole, and it never throws.
 */
export class InputDecoder {
  readonly #ownKeys: readonly (readonly [bytes: number[], name: string | null])[];
  #pending: number[] = [];
  #pasted: string | undefined;

  /** `ownKeys` are this terminal's own sequences, as {@link keysInTerminfo} gives them. */
  constructor(ownKeys: OwnKeys = {}) {
    this.#ownKeys = Object.entries(ownKeys).map(([text, name]) => [bytesOf(text), name]);
  }

  /** Whether a paste has begun and not yet ended. */
  get isPasting(): boolean {
    return this.#pasted !== undefined;
  }

  /** How long to wait for more input before calling {@link InputDecoder.flush}, if anything is unfinished. */
  get patienceMs(): number | undefined {
    if (this.#pasted !== undefined) return PATIENCE_MS.paste;
    if (this.#pending.length === 0) return undefined;
    return PATIENCE_MS[this.#pending.every((byte) => byte === ESC) ? "escape" : "sequence"];
  }

  /** The events that these bytes complete, in order. */
  decode(chunk: Uint8Array): TerminalEvent[] {
    // Within a paste it is only text, but in a read by itself it is a person who wants out.
    const isInterrupt = chunk.length < 12 && INTERRUPT.test(String.fromCharCode(...chunk));
    const events = isInterrupt && this.#pasted !== undefined ? this.flush() : [];
    const bytes = this.#pending.concat(Array.from(chunk));
    let start = 0;
    for (let parsed = this.#next(bytes, 0); parsed; parsed = this.#next(bytes, start)) {
      start += parsed[0];
      if (parsed[1]) events.push(asTyped(parsed[1]));
    }
    this.#pending = bytes.slice(start);
    return events;
  }

  /** Gives up waiting: a lone escape byte was the Escape key, and a paste has ended. */
  flush(): TerminalEvent[] {
    const [pending, pasted] = [this.#pending, this.#pasted];
    this.#pending = [];
    this.#pasted = undefined;
    if (pasted !== undefined) return [{ type: "paste", text: pasted }];
    if (pending.length === 0 || pending.some((byte) => byte !== ESC)) return [];
    return [key("escape", { alt: pending.length > 1 })];
  }

  #next(bytes: readonly number[], start: number): Parsed {
    if (this.#pasted !== undefined) return this.#nextInPaste(bytes, start, this.#pasted);
    if (fit(bytes, start, PASTE_START) === "whole") {
      this.#pasted = "";
      return [PASTE_START.length];
    }
    for (const [own, name] of this.#ownKeys) {
      const match = fit(bytes, start, own);
      if (match) return match === "whole" ? [own.length, name ? key(name) : undefined] : undefined;
    }
    return parse(bytes, start);
  }

  #nextInPaste(bytes: readonly number[], start: number, pasted: string): Parsed {
    const end = fit(bytes, start, PASTE_END);
    if (end === "start") return undefined;
    if (end === "whole") {
      this.#pasted = undefined;
      return [PASTE_END.length, { type: "paste", text: pasted }];
    }
    const parsed = parseCharacter(bytes, start);
    const { name = "", text = "" } = parsed?.[1] ?? {};
    const control = name === "enter" ? "\n" : name === "tab" ? "\t" : "";
    if (pasted.length < MAX_PASTE_LENGTH) this.#pasted = pasted + (text || control);
    return parsed && [parsed[0]];
  }
}

/** Whether the bytes hold a whole sequence from here, or end within it. */
function fit(
  bytes: readonly number[],
  start: number,
  sequence: readonly number[],
): "whole" | "start" | undefined {
  const length = Math.min(sequence.length, bytes.length - start);
  for (let i = 0; i < length; i++) if (bytes[start + i] !== sequence[i]) return undefined;
  return length === sequence.length ? "whole" : "start";
}

function asTyped(event: TerminalEvent): TerminalEvent {
  if (event.type !== "key") return event;
  const { base = baseOf(event.name), ...key } = event;
  const typed = /^\S$/u.test(key.text) ? key.text.toLowerCase() : key.name;
  // With AltGr or a dead key it typed something else, and so must not act as the key that it is on.
  if (typed !== key.name) return { ...key, name: typed };
  return base && base !== key.name ? { ...key, base } : key;
}
