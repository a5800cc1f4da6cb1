import type { ScreenEvent } from "@ballpark/platform";
import type { KeyEvent } from "@ballpark/terminal-io";
import { keyOf, releaseOf } from "./keys.ts";
import type { TextInput } from "./text-input.ts";

/** An input method has taken the key. Safari says only this of the Enter that ends a word. */
const COMPOSED = 229;

/** Sends the page's keys, but for those that edit `input`, and its pastes and its focus. */
export function followKeyboard(
  input: TextInput,
  send: (event: ScreenEvent) => void,
  signal: AbortSignal,
): void {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  /** By place, since Shift may come up before the key does, and change what it is called. */
  const held = new Map<string, KeyEvent>();
  const release = (code: string): void => {
    const key = held.get(code);
    if (key) send(releaseOf(key));
    held.delete(code);
  };
  const releaseAll = (): void => {
    for (const code of held.keys()) release(code);
  };
  const focus = (focused: boolean): void => {
    if (!focused) releaseAll();
    send({ type: "focus", focused });
  };
  const press = (event: KeyboardEvent): void => {
    // A button that Tab has reached is pressed with Enter or Space.
    const isButtons =
      event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (isButtons || event.keyCode === COMPOSED) return;
    const key = keyOf(event, isApple);
    if (!key || input.takes(key)) return;
    event.preventDefault();
    held.set(event.code, key);
    send(key);
  };
  // A Mac reports no other release while Cmd is down.
  const lift = ({ key, code }: KeyboardEvent): void =>
    key === "Meta" ? releaseAll() : release(code);
  const paste = (event: ClipboardEvent): void => {
    event.preventDefault();
    const text = event.clipboardData?.getData("text") ?? "";
    send({ type: "paste", text: text.replace(/(?![\t\n\r])\p{Cc}/gu, "") });
  };
  window.addEventListener("keydown", press, { capture: true, signal });
  window.addEventListener("keyup", lift, { capture: true, signal });
  window.addEventListener("paste", paste, { signal });
  window.addEventListener("blur", () => focus(false), { signal });
  window.addEventListener("focus", () => focus(true), { signal });
  document.addEventListener("visibilitychange", () => focus(!document.hidden), { signal });
}
