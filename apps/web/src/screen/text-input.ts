import type { Field, ScreenEvent } from "@ballpark/platform";
import type { Size } from "@ballpark/plugin";
import type { KeyEvent } from "@ballpark/terminal-io";

/**
 * An `<input>` that holds the text of the screen's field, so that phones' keyboards and input methods
 * work on it as on any other. It is not seen: the cells show what is typed.
 */
export class TextInput {
  readonly #input: HTMLInputElement;
  #field: Field | undefined;
  #isComposing = false;
  #isBehind = false;
  /** A browser may end a word when the focus goes, and by then another field has been selected. */
  #isLeaving = false;

  constructor(input: HTMLInputElement, send: (event: ScreenEvent) => void) {
    this.#input = input;
    input.addEventListener("input", () => {
      if (this.#isLeaving) return;
      send({ type: "edit", text: input.value });
      // An edit that is refused brings no new frame.
      setTimeout(() => this.#copyText());
    });
    input.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      setTimeout(() => this.#copyText());
    });
  }

  /** Says that the field may have changed. Until the next frame tells how, keys go to the app. */
  fallBehind(): void {
    this.#isBehind = true;
  }

  /** Whether the key is the input's to handle. */
  takes({ text, name }: KeyEvent): boolean {
    const isEditing = this.#field !== undefined && document.activeElement === this.#input;
    return isEditing && !this.#isBehind && (text !== "" || name === "backspace");
  }

  /** It lies at the caret, which is where an input method opens its window. */
  show(field: Field | undefined, { width, height }: Size): void {
    this.#isBehind = false;
    if (!field) this.showKeyboard(false);
    if (!field && !this.#field) return;
    const input = this.#input;
    // A word that is half composed must not follow to another field.
    if (this.#isComposing && field?.label !== this.#field?.label) this.#refocus();
    this.#field = field;
    // This also turns an input method off, so that the keys play.
    input.readOnly = !field;
    input.ariaLabel = field?.label ?? "Keys";
    input.style.left = `${(100 * (field?.caret.x ?? 0)) / width}%`;
    input.style.top = `${(100 * (field?.caret.y ?? 0)) / height}%`;
    this.#copyText();
  }

  focus(): void {
    this.#input.focus({ preventScroll: true });
  }

  /** Brings a phone's keyboard up, or puts it away. */
  showKeyboard(isShown: boolean): void {
    if (!isShown && this.#input.inputMode === "none") return;
    this.#input.inputMode = isShown ? "text" : "none";
    this.#input.readOnly = !isShown;
    // A phone looks at the mode only when the input gets the focus.
    this.#refocus();
  }

  #refocus(): void {
    this.#isLeaving = true;
    this.#input.blur();
    this.#isLeaving = false;
    this.focus();
  }

  #copyText(): void {
    const text = this.#field?.text ?? "";
    if (!this.#isComposing && this.#input.value !== text) this.#input.value = text;
  }
}
