/** A key going down, repeating or coming up. */
export interface KeyEvent {
  readonly type: "key";
  /**
   * A character in lower case, so that Caps Lock makes no difference, or one of `up`, `down`,
   * `left`, `right`, `home`, `end`, `pageup`, `pagedown`, `begin` (the middle of the number pad),
   * `insert`, `delete`, `enter`, `escape`, `tab`, `backspace`, `space` and `f1` to `f12`.
   */
  readonly name: string;
  /** The key in its place on a US keyboard, where that is known and is another. */
  readonly base?: string;
  /** What the key types, if anything. */
  readonly text: string;
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** Without the kitty keyboard protocol, every event is a press. */
  readonly phase: "press" | "repeat" | "release";
}

/** Something done with the mouse over a cell, counted from 0. A click is the left button going down. */
export interface TerminalMouseEvent {
  readonly type: "mouse";
  readonly action: "click" | "move" | "wheel-up" | "wheel-down";
  readonly x: number;
  readonly y: number;
}

/** Anything that a terminal sends. */
export type TerminalEvent =
  | KeyEvent
  | TerminalMouseEvent
  /** Its only control characters are line ends and tabs. */
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "focus"; readonly focused: boolean }
  /** The answer to a query about the kitty keyboard protocol. */
  | { readonly type: "keyboard-flags"; readonly flags: number }
  /** The answer to a device-attributes query, which every terminal gives. */
  | { readonly type: "device-attributes" }
  /** The answer to a query about the cursor's place, counted from 0. */
  | { readonly type: "cursor"; readonly x: number; readonly y: number };

/** Key names by their sequences, a character for each byte. `null` is a key that means nothing. */
export type OwnKeys = Readonly<Record<string, string | null>>;

export function key(name: string, details: Partial<KeyEvent> = {}): KeyEvent {
  return { type: "key", name, text: "", ctrl: false, alt: false, phase: "press", ...details };
}

const CONTROL_NAMES: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  127: "backspace",
};

/** The key that sends one character by itself. */
export function characterKey(code: number): KeyEvent | undefined {
  const name = CONTROL_NAMES[code];
  if (name) return key(name);
  if (code >= 1 && code <= 26) return key(String.fromCharCode(code + 96), { ctrl: true });
  if (!isTypable(code)) return undefined;
  const text = String.fromCodePoint(code);
  return key(text === " " ? "space" : text.toLowerCase(), { text });
}

/** Whether a number is a character, and not a control or in the range that kitty uses for keys. */
export function isTypable(code: number): boolean {
  if (code < 0xa0) return code >= 0x20 && code < 0x7f;
  return code < 0xd800 || (code > 0xf8ff && code <= 0x10ffff);
}
