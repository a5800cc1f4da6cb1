import { type Button, TYPING } from "@ballpark/platform/tty.ts";
import { keyCode } from "./key-codes.ts";

/** The keys as buttons. It shows on a touch screen, or from the first touch. */
export class ButtonBar {
  readonly #bar: HTMLElement;
  readonly #field: HTMLTextAreaElement;
  readonly #send: (text: string) => void;

  /** `field` is where xterm.js takes typed text. */
  constructor(bar: HTMLElement, field: HTMLTextAreaElement, send: (text: string) => void) {
    this.#bar = bar;
    this.#field = field;
    this.#send = send;
    const reveal = (): void => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) reveal();
    window.addEventListener("touchend", reveal, { once: true });
    // The field keeps the focus, and with it a phone's keyboard stays as it is.
    bar.addEventListener("mousedown", (event) => event.preventDefault());
    field.inputMode = "none";
  }

  get isShown(): boolean {
    return document.body.classList.contains("touch");
  }

  show(buttons: readonly Button[]): void {
    this.#bar.replaceChildren(...buttons.map((button) => this.#elementOf(button)));
    if (!buttons.some(({ key }) => key === TYPING)) this.#setTyping(false);
  }

  #elementOf({ key, label, note }: Button): HTMLElement {
    const element = document.createElement("button");
    element.textContent = label;
    element.ariaLabel = label;
    element.dataset.note = note;
    element.addEventListener("click", () => {
      if (key === TYPING) this.#setTyping(true);
      else this.#send(keyCode({ name: key }, "press") + keyCode({ name: key }, "release"));
    });
    return element;
  }

  /** A phone looks at the mode only when the field gets the focus. */
  #setTyping(isTyping: boolean): void {
    if (!isTyping && this.#field.inputMode === "none") return;
    this.#field.inputMode = isTyping ? "text" : "none";
    this.#field.blur();
    this.#field.focus();
  }
}
