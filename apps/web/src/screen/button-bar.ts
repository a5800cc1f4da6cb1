import type { Button, ScreenEvent } from "@ballpark/platform";
import { pressOf, releaseOf } from "./keys.ts";

/** The keys as buttons. It shows on a touch screen, or from the first touch. */
export class ButtonBar {
  readonly #bar: HTMLElement;
  #shown = "";
  readonly #send: (...events: ScreenEvent[]) => void;

  constructor(bar: HTMLElement, send: (...events: ScreenEvent[]) => void) {
    this.#bar = bar;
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
    const shown = JSON.stringify(buttons);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const focused = this.#bar.querySelector(":focus")?.ariaLabel;
    const elements = buttons.map((button) => this.#elementOf(button));
    this.#bar.replaceChildren(...elements);
    if (focused) (elements.find(({ ariaLabel }) => ariaLabel === focused) ?? elements[0])?.focus();
  }

  #elementOf(target: Button): HTMLElement {
    const { key, label, note, place, holds } = target;
    const element = document.createElement("button");
    element.textContent = label;
    element.ariaLabel = `${note} ${label}`.trim();
    element.classList.toggle("back", place === 0);
    element.dataset.note = note;
    element.addEventListener("click", ({ detail }) => {
      // With no count of clicks, it comes from a keyboard or a screen reader.
      if (!holds || detail === 0) this.#send({ type: "press", target });
    });
    if (holds) {
      element.style.touchAction = "none";
      element.oncontextmenu = (event) => event.preventDefault();
      element.onpointerdown = () => this.#send(pressOf(key));
      element.onpointerleave = element.onpointerup = () => this.#send(releaseOf(pressOf(key)));
    }
    return element;
  }
}
