import { type LinkPurpose, linkTo, passIn } from "@ballpark/play/online";
import type { Card, Choice } from "./card.ts";

/** Takes a code, or a whole link, and goes to this page's link with it. */
export function askForCode(card: Card, ...others: Choice[]): void {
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
  const choices: Choice[] = [
    ["Join", () => go("join")],
    ["Watch", () => go("watch")],
  ];
  card.show("Type the code that is on the host's screen.", [...choices, ...others], field);
}
