import type { ScreenEvent } from "@ballpark/platform";
import { type Button, TYPING } from "@ballpark/platform";
import { pressOf, releaseOf } from "./keys.ts";
import type { TextInput } from "./text-input.ts";

/** The keys as buttons. It shows on a touch screen, or from the first touch. */
export class ButtonBar {
  readonly #bar: HTMLElement;
  readonly #input: TextInput;
  readonly #send: (...events: ScreenEvent[]) => void;

  constructor(bar: HTMLElement, input: TextInput, send: (...events: ScreenEvent[]) => void) {
    this.#bar = bar;
    this.#input = input;
    this.#send = send;
    const reveal = (): void => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) reveal();
    window.addEventListener("touchend", reveal, { once: true });
    // The input keeps the focus, and with it a phone's keyboard stays as it is.
    bar.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isShown(): boolean {
    return document.body.classList.contains("touch");
  }

  show(buttons: readonly Button[]): void {
    this.#bar.replaceChildren(...buttons.map((button) => this.#elementOf(button)));
    if (!buttons.some(({ key }) => key === TYPING)) this.#input.showKeyboard(false);
  }

  #elementOf({ key, label, note }: Button): HTMLElement {
    const element = document.createElement("button");
    element.textContent = label;
    element.ariaLabel = label;
    element.dataset.note = note;
    element.addEventListener("click", () => {
      if (key === TYPING) this.#input.showKeyboard(true);
      else this.#send(pressOf(key), releaseOf(pressOf(key)));
    });
    return element;
  }
}
