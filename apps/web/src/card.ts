/** A label, and what it does. */
export type Choice = readonly [label: string, choose: () => void];

/** A message in the middle of the page, for when no screen is up. */
export class Card {
  readonly #dialog: HTMLDialogElement;

  constructor(dialog: HTMLDialogElement) {
    this.#dialog = dialog;
  }

  show(message: string, choices: readonly Choice[] = [], field?: HTMLElement): void {
    const buttons = choices.map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    this.#dialog.querySelector("p")?.replaceChildren(message);
    this.#dialog.querySelector("div")?.replaceChildren(...(field ? [field] : []), ...buttons);
    this.#dialog.close();
    this.#dialog.show();
  }

  hide(): void {
    this.#dialog.close();
  }
}
