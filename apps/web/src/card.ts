import { type LinkPurpose, linkTo, passIn } from "@ballpark/play/online";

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

  /** Takes a code, or a whole link, and goes to this page's link with it. */
  askForCode(...others: Choice[]): void {
    const usual = passIn(location.hash)?.to ?? "join";
    const field = Object.assign(document.createElement("input"), {
      ariaLabel: "Code",
      placeholder: "ABCD-EFGH",
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
      required: true,
    });
    const go = (to: LinkPurpose): void => {
      const pass = passIn(field.value);
      field.value = pass?.code ?? field.value.replace(/\s/g, "");
      if (!field.reportValidity()) return;
      // The same link again would not change the fragment, and so would not load.
      history.replaceState(null, "", linkTo(location.pathname, pass?.to ?? to, field.value));
      location.reload();
    };
    field.onkeydown = ({ key, isComposing }) => void (key === "Enter" && !isComposing && go(usual));
    const choices: Choice[] = [["Join", () => go("join")], ["Watch", () => go("watch")]];
    this.show("Type the code that is on the host's screen.", [...choices, ...others], field);
  }

  hide(): void {
    this.#dialog.close();
  }
}
