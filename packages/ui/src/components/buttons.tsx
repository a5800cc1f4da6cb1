// Every key that a screen names can be pressed: where it is written, or in a touch screen's bar.

import type { Key } from "../input/targets.ts";
import { useTargets } from "./target.tsx";

/** A key and what it does. */
export type Hint = readonly [key: string, meaning: string];

const ARROWS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };
/** Keys by the way that they are written, in lower case. */
const KEYS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(ARROWS).map(([name, arrow]) => [arrow, name])),
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  home: "home",
  end: "end",
  enter: "enter",
  space: "space",
  tab: "tab",
  esc: "escape",
  escape: "escape",
  backspace: "backspace",
  delete: "delete",
  pageup: "pageup",
  pagedown: "pagedown",
  del: "delete",
  pgup: "pageup",
  pgdn: "pagedown",
  ...Object.fromEntries(Array.from({ length: 12 }, (_, i) => [`f${i + 1}`, `f${i + 1}`])),
};

/** The keys of a hint as it writes them, with their names. `↑/↓` has two, and `0-9` has none. */
export function keysOf([written]: Hint): { part: string; key: string }[] {
  const parts = written === "Arrows" ? ["←", "↑", "↓", "→"] : written.split(/(?<=.)\/(?=.)/);
  return parts.flatMap((part) => {
    const key = KEYS[part.toLowerCase()] ?? ([...part].length === 1 ? part : undefined);
    return key ? { part, key } : [];
  });
}

export function buttonsOf(hint: Hint): Key[] {
  const [, meaning] = hint;
  return keysOf(hint).map(({ part, key }, _, { length }) => {
    const arrow = ARROWS[key];
    if (arrow) return { key, label: arrow, note: meaning };
    return length > 1 ? { key, label: part, note: meaning } : { key, label: meaning, note: "" };
  });
}

export function useButtons(hints: readonly Hint[]): void {
  const buttons = hints.flatMap(buttonsOf);
  useTargets(() => buttons);
}

/** Buttons for keys that are not written on the screen. */
export function UnwrittenKeys({ hints }: { hints: readonly Hint[] }): null {
  useButtons(hints);
  return null;
}
