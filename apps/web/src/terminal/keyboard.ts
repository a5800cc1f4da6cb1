import { type Key, keyCode, keyOf } from "./key-codes.ts";

const FOCUS_IN = "\x1b[I";
const FOCUS_OUT = "\x1b[O";

/** Sends the page's keys with their releases, which xterm.js does not report, and its focus. */
export function followKeyboard(send: (text: string) => void, signal: AbortSignal): void {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  /** By place, since Shift may come up before the key does, and change what it is called. */
  const held = new Map<string, Key>();
  const release = (code: string): void => {
    const key = held.get(code);
    if (key) send(keyCode(key, "release"));
    held.delete(code);
  };
  const releaseAll = (): void => {
    for (const code of held.keys()) release(code);
  };
  const leave = (): void => {
    releaseAll();
    send(FOCUS_OUT);
  };
  const press = (event: KeyboardEvent): void => {
    // A button that Tab has reached is pressed with Enter or Space.
    const key = event.target instanceof HTMLButtonElement ? undefined : keyOf(event, isApple);
    if (!key) return;
    event.preventDefault();
    held.set(event.code, key);
    send(keyCode(key, event.repeat ? "repeat" : "press"));
  };
  const options = { capture: true, signal };
  window.addEventListener("keydown", press, options);
  // A Mac reports no other release while Cmd is down.
  const lift = ({ key, code }: KeyboardEvent): void =>
    key === "Meta" ? releaseAll() : release(code);
  window.addEventListener("keyup", lift, options);
  window.addEventListener("blur", leave, { signal });
  window.addEventListener("focus", () => send(FOCUS_IN), { signal });
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? leave() : send(FOCUS_IN)),
    {
      signal,
    },
  );
}

/** xterm.js reports the focus of its own text field, which is not the window's. */
export function isFocusReport(text: string): boolean {
  return text === FOCUS_IN || text === FOCUS_OUT;
}
