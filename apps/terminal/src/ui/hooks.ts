import type { KeyEvent, MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";
import { createContext, useContext, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { BINDING_NAMES, type Keys, keyLabel } from "../keys.ts";
import type { Observable } from "../observable.ts";
import type { Backdrop } from "../shell/display.ts";
import type { Input } from "../shell/input-router.ts";
import type { Interruption, Shell } from "../shell/shell.ts";
import type { Size } from "../shell/terminal.ts";

export const SMALLEST: Size = { width: 60, height: 10 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

/** Renders again whenever `source` changes. */
export function useChanges<T extends Observable>(source: T): T {
  useSyncExternalStore(source.subscribe, source.version);
  return source;
}

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("A screen was rendered outside the shell");
  return useChanges(shell);
}

/** How each rebindable key is written on screen. */
export function useKeyLabels(): Keys {
  const { settings, look } = useShell();
  return Object.fromEntries(
    BINDING_NAMES.map((name) => [name, keyLabel(settings.keys[name], look)]),
  ) as Keys;
}

/** A stable handle on this render's value, for listeners that outlive the render. */
function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Receives every input, releases too, for as long as nothing mounted later is in front. */
export function useRawInput(receive: (input: Input) => void, ignoresHeldKeys = false): void {
  const { input } = useShell();
  const latest = useLatest(receive);
  useLayoutEffect(
    () => input.add({ receive: (event) => latest.current(event), ignoresHeldKeys }),
    [input, latest, ignoresHeldKeys],
  );
}

const REPEATING_KEYS = ["up", "down", "left", "right", "pageup", "pagedown", "backspace"];

/** Whether a key should act: once for each press, and on repeats only if it navigates or erases. */
export function isPress(key: KeyEvent): boolean {
  if (key.alt || key.phase === "release") return false;
  return key.phase === "press" || REPEATING_KEYS.includes(key.name);
}

interface KeyOptions {
  readonly onMouse?: (mouse: TerminalMouseEvent) => void;
  readonly ignoresHeldKeys?: boolean;
}

export function useKeys(onKey: (key: KeyEvent) => void, options: KeyOptions = {}): void {
  useRawInput((input) => {
    if (input.type === "mouse") options.onMouse?.(input);
    else if (isPress(input)) onKey(input);
  }, options.ignoresHeldKeys);
}

export function useMouseTracking(tracking: MouseTracking): void {
  const { modes } = useShell().terminal;
  useLayoutEffect(() => {
    modes.trackMouse(tracking);
    return () => modes.trackMouse("off");
  }, [modes, tracking]);
}

/** Draws a picture behind Ink's text: after each render, and whenever `display.draw` is called. */
export function useBackdrop(backdrop: Backdrop): void {
  const { display } = useShell();
  useLayoutEffect(() => {
    display.setBackdrop((cells) => isTooSmall(cells) || backdrop(cells));
    return () => display.setBackdrop(undefined);
  });
}

export function useInterruption(listener: (why: Interruption) => void): void {
  const { events } = useShell();
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const relay = (why: Interruption): void => latest.current(why);
    events.on("interrupt", relay);
    return () => void events.off("interrupt", relay);
  }, [events, latest]);
}

/** Runs `close` when the screen goes away or the program quits. */
export function useOnClose(close: () => void): void {
  const { events } = useShell();
  const latest = useLatest(close);
  useLayoutEffect(() => {
    const relay = (): void => latest.current();
    events.on("quit", relay);
    return () => {
      events.off("quit", relay);
      relay();
    };
  }, [events, latest]);
}
