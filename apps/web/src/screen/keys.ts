import type { KeyEvent } from "@ballpark/terminal-io";

const NAMED = /^(up|down|left|right|home|end|pageup|pagedown|delete|enter|escape|backspace)$/;

/** By place, on a US keyboard. */
const MARKS: Readonly<Record<string, string>> = {
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
};

type KeyFields = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "altKey" | "metaKey" | "repeat" | "isComposing" | "getModifierState"
>;

/** The press of a key, by its name or by the character that it types. */
export function pressOf(key: string): KeyEvent {
  const text = key === "space" ? " " : [...key].length === 1 ? key : "";
  const name = text === " " ? "space" : key.toLowerCase();
  return { type: "key", name, text, ctrl: false, alt: false, phase: "press" };
}

export function releaseOf(key: KeyEvent): KeyEvent {
  return { ...key, text: "", phase: "release" };
}

/** Nothing for a key that is the browser's: a shortcut, Tab, a function key, or part of a composed letter. */
export function keyOf(event: KeyFields, isApple: boolean): KeyEvent | undefined {
  const { key, code, ctrlKey, altKey, metaKey } = event;
  const isCharacter = [...key].length === 1;
  // AltGr types characters, and may come as Ctrl and Alt. So does Apple's Option key.
  const typesWithAlt =
    isCharacter && altKey && (event.getModifierState("AltGraph") || (isApple && !ctrlKey));
  if (event.isComposing || metaKey || ((ctrlKey || altKey) && !typesWithAlt)) return undefined;
  const press = pressOf(key.replace("Arrow", ""));
  if (!isCharacter && !NAMED.test(press.name)) return undefined;
  const base = MARKS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase();
  const phase = event.repeat ? "repeat" : "press";
  return base && base !== press.name ? { ...press, phase, base } : { ...press, phase };
}
