import type { Bindings } from "@ballpark/play/games/entry.ts";
import { keyLabel } from "@ballpark/play/look/look.ts";
import type { Observable } from "@ballpark/play/observable.ts";
import type { Keys } from "@ballpark/play/settings/keys.ts";
import { keysIn } from "@ballpark/play/settings/keys.ts";
import type { Size } from "@ballpark/plugin";
import type { KeyEvent, MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";
import {
  createContext,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Interruption, Shell } from "../shell.ts";
import type { Backdrop } from "../terminal/display.ts";
import type { Input } from "../terminal/input-router.ts";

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

/** The key of each of a game's bindings and of the common ones, and how each is written on screen. */
export function useBindings<Name extends string = never>(
  bindings = {} as Bindings<Name>,
): { keys: Keys<Name>; labels: Keys<Name> } {
  const { settings, look } = useShell();
  const keys = keysIn(bindings, settings.keys);
  const labels = Object.entries<string>(keys).map(([name, key]) => [name, keyLabel(key, look)]);
  return { keys, labels: Object.fromEntries(labels) };
}

/** State that outlives its screen, for the rest of the run. The setter takes what has changed. */
export function useRemembered<T extends object>(
  name: string,
  initial: T,
): [T, (changes: Partial<T>) => void] {
  const { memory } = useShell();
  const [value, setValue] = useState((memory.get(name) as T | undefined) ?? initial);
  const change = (changes: Partial<T>): void => {
    memory.set(name, { ...value, ...changes });
    setValue({ ...value, ...changes });
  };
  return [value, change];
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
  const { interrupted } = useShell();
  const latest = useLatest(listener);
  useLayoutEffect(() => interrupted.listen((why) => latest.current(why)), [interrupted, latest]);
}

/** Runs `close` when the screen goes away or the program quits. */
export function useOnClose(close: () => void): void {
  const { quitting } = useShell();
  const latest = useLatest(close);
  useLayoutEffect(() => {
    const relay = (): void => latest.current();
    const stop = quitting.listen(relay);
    return () => {
      stop();
      relay();
    };
  }, [quitting, latest]);
}
