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
  57427: "begin",
};
const KITTY_KEYPAD_START = 57399;
const KITTY_KEYPAD = [
  ..."0123456789./*-+",
  ...["enter", "=", ",", "left", "right", "up", "down", "pageup", "pagedown"],
  ...["home", "end", "insert", "delete", "begin"],
];
const PHASES = ["press", "press", "repeat", "release"] as const;
const CTRL = 4;
/** Alt, super, hyper and meta: any of them makes a key a shortcut. */
const ALT_LIKE = 2 | 8 | 16 | 32;

/** The meaning of `ESC O` and a letter. */
export function ss3Event(final: string): TerminalEvent | undefined {
  const name = final === "M" ? "enter" : BY_LETTER[final];
  return name ? key(name) : undefined;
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
  const [codes = [], [modifiers, kind] = [], text = []] = fields;
  const phase = PHASES[kind ?? 1];
  const name = final === "~" ? BY_NUMBER[codes[0] ?? 0] : BY_LETTER[final];
  const found = final === "u" ? kittyKey(codes, text) : name && key(name);
  if (!found || !phase) return undefined;

  const held = (modifiers || 1) - 1;
  const ctrl = (held & CTRL) !== 0;
  const alt = (held & ALT_LIKE) !== 0;
  return { ...found, ctrl, alt, phase, text: ctrl || alt || phase === "release" ? "" : found.text };
}

function kittyKey([code = 0, shifted, base]: number[], textCodes: number[]): KeyEvent | undefined {
  const pad = KITTY_KEYPAD[code - KITTY_KEYPAD_START];
  if (pad) return key(pad, { text: pad.length === 1 ? pad : "" });
  const typed = textCodes.filter(isTypable);
  const found = characterKey(shifted || code || (typed[0] ?? 0));
  if (!found) return undefined;
  // On a layout without Latin letters, a key goes by the name it has on a US keyboard.
  const name = (base && code > 0x7f && characterKey(base)?.name) || found.name;
  return key(name, {
    text: typed.map((char) => String.fromCodePoint(char)).join("") || found.text,
  });
}
