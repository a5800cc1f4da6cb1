// Every key that a screen names is also a button, where the platform shows buttons.

import type { Button } from "@ballpark/platform";
import { TYPING } from "@ballpark/platform";
import type { ReactElement, ReactNode } from "react";
import { createContext, useContext, useLayoutEffect, useState } from "react";
import { useShell } from "./hooks.ts";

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
  type: TYPING,
};

export const LayerContext = createContext(0);

/** A hint such as `↑/↓` has a button for each key, and one such as `0-9` has none. */
function buttonsOf([written, meaning]: Hint): Button[] {
  const parts = written === "Arrows" ? ["←", "↑", "↓", "→"] : written.split(/(?<=.)\/(?=.)/);
  return parts.flatMap((part) => {
    const key = KEYS[part.toLowerCase()] ?? ([...part].length === 1 ? part : undefined);
    if (!key) return [];
    if (key === TYPING) return { key, label: "keyboard", note: "to type" };
    const arrow = ARROWS[key];
    return arrow ? { key, label: arrow, note: meaning } : { key, label: meaning, note: part };
  });
}

export function useButtons(hints: readonly Hint[]): void {
  const { buttons } = useShell();
  const layer = useContext(LayerContext);
  useLayoutEffect(() =>
    buttons.areWanted ? buttons.offer({ layer, buttons: hints.flatMap(buttonsOf) }) : undefined,
  );
}

/** While it is up, only the keys that are named inside it have buttons. */
export function ButtonLayer({ children }: { children: ReactNode }): ReactElement {
  const { buttons, targets } = useShell();
  const [layer] = useState(() => buttons.newLayer());
  useLayoutEffect(() => targets.offer({ layer, place: () => [] }), [targets, layer]);
  return <LayerContext value={layer}>{children}</LayerContext>;
}

/** Buttons for keys that are not written on the screen. */
export function UnwrittenKeys({ hints }: { hints: readonly Hint[] }): null {
  useButtons(hints);
  return null;
}
