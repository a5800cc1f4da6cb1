import type { Key } from "./plugin.ts";

/** The keys that go by a name, less F1 to F12, which a browser keeps. Any other key is the one character that it types. */
const NAMED_KEYS: readonly string[] = [
  ...["up", "down", "left", "right", "home", "end", "pageup", "pagedown"],
  ...["enter", "space", "tab", "backspace", "insert", "delete"],
];

/** Why a text is not a key that can be bound, or `undefined` if it is one. */
export function whyNoKey(key: string): string | undefined {
  if (NAMED_KEYS.includes(key) || /^[^\s\p{C}]$/u.test(key)) return undefined;
  return `a key is one character, or one of ${NAMED_KEYS.join(", ")}`;
}

/** A key as Ballpark names it, from how an author may write it: `K`, `ArrowUp` or a space. */
export function keyNamed(written: string): string {
  return written === " " ? "space" : written.toLowerCase().replace(/^arrow(?=.)/, "");
}

/** The key itself, whether or not it comes with a label. */
export function keyOf(given: string | Key | undefined): string | undefined {
  return typeof given === "object" ? given.key : given;
}
