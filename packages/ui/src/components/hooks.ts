import type { Field, Observable } from "@ballpark/platform";
import type { Bindings, Keys } from "@ballpark/play";
import { keyLabel, keysIn } from "@ballpark/play";
import type { KeyEvent, MouseTracking, TerminalMouseEvent } from "@ballpark/terminal-io";
import {
  createContext,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { Input, Receiver, TextField } from "../input/input-router.ts";
import type { Interruption, Shell } from "../shell.ts";
import { isTooSmall } from "../window.ts";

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
  useBoundKeys(Object.values(keys));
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

interface KeyOptions {
  readonly onMouse?: (mouse: TerminalMouseEvent) => void;
  /** Give it while a text field is selected. */
  readonly field?: TextField | undefined;
  readonly ignoresHeldKeys?: boolean;
  /** Whether each key is wanted by what it typed, and never by its place. */
  readonly asTyped?: boolean;
  /** Keys whose handling needs nothing from the latest render. A flood of them is then quick. */
  readonly keepsUpWith?: readonly string[];
  /** Whether an input would destroy something, and so is not taken just after this appears, or amid typing. */
  readonly destroys?: (input: Input) => boolean;
}

/** Receives every input, releases too, for as long as nothing mounted later is in front. */
export function useRawInput(receive: (input: Input) => void, options: KeyOptions = {}): void {
  const { router } = useShell();
  const latest = useLatest({ receive, options });
  // Effects run from the inside out, which would put a screen in front of a dialogue that it starts with.
  const [place] = useState(() => router.nextPlace());
  useLayoutEffect(() => {
    const { ignoresHeldKeys = false, asTyped, keepsUpWith } = latest.current.options;
    const receiver: Receiver = {
      receive: (event) => latest.current.receive(event),
      ignoresHeldKeys,
      asTyped,
      keepsUpWith,
      destroys: (event) => latest.current.options.destroys?.(event) === true,
      get field() {
        return latest.current.options.field;
      },
    };
    return router.add(receiver, place);
  }, [router, latest, place]);
}

/** While the screen is up, these keys act as themselves, and not as their places on a US keyboard. */
function useBoundKeys(keys: readonly string[]): void {
  const { bound } = useShell().router;
  useLayoutEffect(() => {
    bound.add(keys);
    return () => void bound.delete(keys);
  });
}

/** Tells the screen which text field is selected, if one is. */
export function useField(field: Field | undefined): void {
  const { display, windowSize } = useShell();
  useLayoutEffect(() => {
    if (!field || isTooSmall(windowSize)) return undefined;
    display.setField(field);
    return () => display.setField(undefined);
  });
}

const REPEATING_KEYS = ["up", "down", "left", "right", "pageup", "pagedown", "backspace"];

/** Whether a key should act: once for each press, and on repeats only if it navigates or erases. */
export function isPress(key: KeyEvent): boolean {
  if (key.alt || key.phase === "release") return false;
  return key.phase === "press" || REPEATING_KEYS.includes(key.name);
}

export function useKeys(onKey: (key: KeyEvent) => void, options: KeyOptions = {}): void {
  useRawInput((input) => {
    if (input.type === "mouse") options.onMouse?.(input);
    else if (isPress(input)) onKey(input);
  }, options);
}

/** Asks for mouse events beside those that targets need. */
export function useMouseTracking(tracking: MouseTracking): void {
  const { display } = useShell();
  useLayoutEffect(() => {
    display.trackMouse(tracking);
    return () => display.trackMouse("off");
  }, [display, tracking]);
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
