// A browser's key events, written as a terminal with the kitty keyboard protocol would send them.

export type Phase = "press" | "repeat" | "release";

const PHASES = { press: 1, repeat: 2, release: 3 } as const;

/** By Ballpark's name: the number and the final letter of its code. */
const NAMED: Readonly<Record<string, readonly [number, string]>> = {
  ...{ up: [1, "A"], down: [1, "B"], right: [1, "C"], left: [1, "D"] },
  ...{ home: [1, "H"], end: [1, "F"], delete: [3, "~"], pageup: [5, "~"], pagedown: [6, "~"] },
  ...{ enter: [13, "u"], escape: [27, "u"], backspace: [127, "u"], tab: [9, "u"] },
};

/** By place, on a US keyboard. */
const MARKS: Readonly<Record<string, string>> = {
  ...{ Comma: ",", Period: ".", Slash: "/", Semicolon: ";", Quote: "'", Backquote: "`" },
  ...{ BracketLeft: "[", BracketRight: "]", Backslash: "\\", Minus: "-", Equal: "=" },
};

/** A key by its name, or by the character that it types. */
export interface Key {
  readonly name: string;
  /** The character in its place on a US keyboard. */
  readonly base?: string | undefined;
}

type KeyFields = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "altKey" | "metaKey" | "isComposing" | "getModifierState"
>;

/** Nothing for a key that is the browser's: a shortcut, Tab, a function key, or part of a composed letter. */
export function keyOf(event: KeyFields, isApple: boolean): Key | undefined {
  const { key, code, ctrlKey, altKey, metaKey } = event;
  const isCharacter = [...key].length === 1;
  // AltGr types characters, and may come as Ctrl and Alt. So does Apple's Option key.
  const typesWithAlt =
    isCharacter && altKey && (event.getModifierState("AltGraph") || (isApple && !ctrlKey));
  if (event.isComposing || metaKey || ((ctrlKey || altKey) && !typesWithAlt)) return undefined;
  if (isCharacter)
    return { name: key, base: MARKS[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() };
  const name = key.replace("Arrow", "").toLowerCase();
  return name in NAMED && name !== "tab" ? { name } : undefined;
}

export function keyCode({ name, base }: Key, phase: Phase): string {
  const named = NAMED[name];
  if (named) return `\x1b[${named[0]};1:${PHASES[phase]}${named[1]}`;
  const text = name === "space" ? " " : name;
  const place = base && base !== text.toLowerCase() ? `::${base.codePointAt(0)}` : "";
  const typed = phase === "release" ? "" : `;${text.codePointAt(0)}`;
  return `\x1b[${text.toLowerCase().codePointAt(0)}${place};1:${PHASES[phase]}${typed}u`;
}
