import type { Control } from "@ballpark/platform";
import type { Size } from "@ballpark/plugin";

/** A clear button over each of the screen's targets, in reading order, for screen readers and for Tab. */
export class Controls {
  readonly #layer = document.createElement("div");
  readonly #press: (control: Control) => void;
  /** They are hidden and never removed, since a finger's events go to the one that it landed on. */
  readonly #buttons: HTMLButtonElement[] = [];
  #controls: readonly Control[] = [];
  #shown = "";
  /** The control that last had the focus, and how many there were then. */
  #focused = { label: "", index: 0, of: 0 };

  constructor(room: HTMLElement, press: (control: Control) => void) {
    this.#press = press;
    room.append(Object.assign(this.#layer, { id: "controls", tabIndex: -1 }));
  }

  get style(): CSSStyleDeclaration {
    return this.#layer.style;
  }

  of(element: EventTarget | null): Control | undefined {
    return this.#controls[this.#buttons.indexOf(element as HTMLButtonElement)];
  }

  show(targets: readonly Control[], size: Size): void {
    const shown = JSON.stringify([targets, size]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const hasFocus = this.#layer.contains(document.activeElement);
    const focused = this.of(document.activeElement);
    if (focused)
      this.#focused = {
        label: focused.label,
        index: this.#controls.indexOf(focused),
        of: this.#controls.length,
      };
    const controls = targets.toSorted((a, b) => a.y - b.y || a.x - b.x);
    this.#controls = controls;
    while (this.#buttons.length < controls.length) this.#add();
    for (const [index, button] of this.#buttons.entries()) {
      const control = controls[index];
      button.hidden = !control;
      if (!control) continue;
      button.ariaLabel = control.label;
      Object.assign(button.style, {
        left: `${(100 * control.x) / size.width}%`,
        top: `${(100 * control.y) / size.height}%`,
        width: `${(100 * control.width) / size.width}%`,
        height: `${(100 * control.height) / size.height}%`,
      });
    }
    if (!hasFocus) return;
    // It stays with its control, also one that is renamed, as zones are. Or it goes to the first, or waits for one.
    const named = controls.findIndex(({ label }) => label === this.#focused.label);
    const index =
      named >= 0 ? named : controls.length === this.#focused.of ? this.#focused.index : 0;
    (controls[index] ? this.#buttons[index] : this.#layer)?.focus({ preventScroll: true });
  }

  #add(): void {
    const button = document.createElement("button");
    // A mouse has pressed its cell already, on the way down.
    let isDown = false;
    button.onmousedown = button.onmouseleave = ({ type }) => {
      isDown = type === "mousedown";
    };
    button.onclick = (event) => {
      const control = this.of(button);
      if (control && !isDown) {
        event.stopPropagation();
        this.#press(control);
      }
      isDown = false;
    };
    this.#buttons.push(button);
    this.#layer.append(button);
  }
}
