// What complete escape sequences mean. The kitty forms follow
// https://sw.kovidgoyal.net/kitty/keyboard-protocol/
import { characterKey, isTypable, type KeyEvent, key, type TerminalEvent } from "./events.ts";

const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  E: "begin",
  // The Linux console's name for the middle of the number pad.
  G: "begin",
  F: "end",
  H: "home",
  L: "insert",
  // Shift+Tab.
  Z: "tab",
};
const FUNCTION_LETTERS: Readonly<Record<string, string>> = { P: "f1", Q: "f2", R: "f3", S: "f4" };
/** rxvt's arrows with a modifier: Shift after `ESC [`, and Ctrl after `ESC O`. */
const RXVT_ARROWS: Readonly<Record<string, string>> = { a: "up", b: "down", c: "right", d: "left" };
/** The modifiers that rxvt puts in the place of `~`. */
const RXVT_ENDINGS: Readonly<Record<string, number>> = { $: 2, "^": 5, "@": 6 };
/** The number pad in application mode, from `ESC O j` to `ESC O y`. */
const APPLICATION_KEYPAD = "*+,-./0123456789";
const SUN_KEYS: Readonly<Record<number, string>> = {
  2: "insert",
  3: "delete",
  247: "insert",
  218: "begin",
  214: "home",
  216: "pageup",
  220: "end",
  222: "pagedown",
};
const BY_NUMBER: Readonly<Record<number, string>> = {
  1: "home",
  2: "insert",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  11: "f1",
  12: "f2",
  13: "f3",
  14: "f4",
  15: "f5",
  17: "f6",
  18: "f7",
  19: "f8",
  20: "f9",
  21: "f10",
  23: "f11",
  24: "f12",
  57427: "begin",
};
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD = [
  ..."0123456789./*-+",
  ...["enter", "=", ",", "left", "right", "up", "down", "pageup", "pagedown"],
  ...["home", "end", "insert", "delete", "begin"],
];
const PHASES = ["press", "press", "repeat", "release"] as const;
const SHIFT = 1;
const CTRL = 4;
/** Alt, super, hyper and meta: any of them makes a key a shortcut. */
const ALT_LIKE = 2 | 8 | 16 | 32;

/** The meaning of `ESC O`, any modifiers and a letter. */
export function ss3Event(parameters: string, final: string): TerminalEvent | undefined {
  const arrow = RXVT_ARROWS[final];
  if (arrow) return key(arrow, { ctrl: true });
  const text = final === "X" ? "=" : (APPLICATION_KEYPAD[final.charCodeAt(0) - 0x6a] ?? "");
  const name = text || (final === "M" ? "enter" : (BY_LETTER[final] ?? FUNCTION_LETTERS[final]));
  return name ? modified(key(name, { text }), Number(parameters.split(";").at(-1))) : undefined;
}

/** The meaning of `ESC [`, parameters and a final character. */
export function csiEvent(parameters: string, final: string): TerminalEvent | undefined {
  if (/^\?[\d;]*$/.test(parameters)) {
    if (final === "u") return { type: "keyboard-flags", flags: Number(parameters.slice(1)) || 0 };
    return final === "c" ? { type: "device-attributes" } : undefined;
  }
  const mouse = /^<(\d+);(\d+);(\d+)$/.exec(parameters);
  if (mouse) {
    return final === "M"
      ? mouseEvent(Number(mouse[1]), Number(mouse[2]), Number(mouse[3]))
      : undefined;
  }
  if (parameters === "" && (final === "I" || final === "O")) {
    return { type: "focus", focused: final === "I" };
  }
  // xterm's F3 with a modifier looks just the same, and is given up for this.
  if (final === "R") {
    const cursor = /^(\d+);(\d+)$/.exec(parameters);
    return cursor
      ? { type: "cursor", x: Number(cursor[2]) - 1, y: Number(cursor[1]) - 1 }
      : undefined;
  }
  return /^[\d:;]*$/.test(parameters) ? keyEvent(parameters, final) : undefined;
}

/** A mouse report, whose column and row count from 1. */
export function mouseEvent(code: number, column: number, row: number): TerminalEvent | undefined {
  const at = { type: "mouse", x: column - 1, y: row - 1 } as const;
  const withoutModifiers = code & ~28;
  if (withoutModifiers === 0) return { ...at, action: "click" };
  if (withoutModifiers === 64) return { ...at, action: "wheel-up" };
  if (withoutModifiers === 65) return { ...at, action: "wheel-down" };
  return withoutModifiers >> 2 === 8 ? { ...at, action: "move" } : undefined;
}

function keyEvent(parameters: string, final: string): KeyEvent | undefined {
  const fields = parameters.split(";").map((field) => field.split(":").map(Number));
  const [codes = [], [modifiers = RXVT_ENDINGS[final], kind] = [], text = []] = fields;
  const phase = PHASES[kind ?? 1];
  const found = keyOf(codes, text, final);
  return found && phase && modified({ ...found, phase }, modifiers);
}

function keyOf(codes: number[], text: number[], final: string): KeyEvent | undefined {
  const [code = 0] = codes;
  if (final === "u") return kittyKey(codes, text);
  // xterm's form for a key with modifiers that has no other.
  if (final === "~" && code === 27) return characterKey(text[0] ?? 0);
  const functionKey = FUNCTION_LETTERS[final];
  if (functionKey) return code <= 1 ? key(functionKey) : undefined;
  const byNumber =
    final === "z" ? SUN_KEYS : final === "~" || final in RXVT_ENDINGS ? BY_NUMBER : {};
  const name = byNumber[code] ?? BY_LETTER[final] ?? (code === 0 ? RXVT_ARROWS[final] : undefined);
  return name ? key(name) : undefined;
}

/** `modifiers` is one more than the bits of those that are held. */
function modified(found: KeyEvent, modifiers: number | undefined): KeyEvent | undefined {
  const held = (modifiers || 1) - 1;
  const ctrl = (held & CTRL) !== 0;
  const alt = (held & ALT_LIKE) !== 0;
  // Events do not tell of Shift, so this would pass for Escape by itself.
  if (found.name === "escape" && held & SHIFT && !ctrl && !alt) return undefined;
  return { ...found, ctrl, alt, text: ctrl || alt || found.phase === "release" ? "" : found.text };
}

function kittyKey([code = 0, shifted, place]: number[], textCodes: number[]): KeyEvent | undefined {
  const pad = KITTY_KEYPAD[code - KITTY_KEYPAD_START];
  if (pad) return key(pad, { text: pad.length === 1 ? pad : "" });
  const typed = textCodes.filter(isTypable);
  const found = characterKey(shifted || code || (typed[0] ?? 0));
  if (!found) return undefined;
  const text = typed.map((char) => String.fromCodePoint(char)).join("") || found.text;
  const base = characterKey(place ?? 0)?.name;
  return { ...key(found.name, { text }), ...(base && { base }) };
}
