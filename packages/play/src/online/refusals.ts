import { NetError } from "@ballpark/netplay";
import type { Platform } from "@ballpark/platform";

type Remedies = Partial<Record<NetError["kind"], string>>;

const IN_A_TERMINAL: Remedies = {
  code: "Check it against the host's screen.",
  game: "If it is a plug-in, give its module with --game PATH.",
  version: "Upgrade the older Ballpark, or the older copy of a plug-in.",
};

/** Whoever opened a link has installed nothing. */
const IN_A_PAGE: Remedies = {
  code: "It may be mistyped, cut short or from an older link. Ask the host for it again.",
  version: "Reload this page.",
};

const NOT_PLAIN = "It needs a full terminal if it is in real time, without --plain or --json.";
const SEAT_TAKEN =
  "If that is you, go back to that tab. To watch, ask the host for the other link.";

/** A host's refusal, with what to do about it. Any other error stays as it is. */
export function withRemedy(
  error: unknown,
  attempt: { to: "join" | "watch"; host: string; isPlain: boolean },
  { page }: Platform,
): unknown {
  if (!(error instanceof NetError)) return error;
  const { to, host, isPlain } = attempt;
  const sentences = [
    `Cannot ${to} ${host}.`,
    error.message,
    isPlain && error.kind === "game" && NOT_PLAIN,
    page && to === "join" && error.kind === "full" && SEAT_TAKEN,
    (page ? IN_A_PAGE : IN_A_TERMINAL)[error.kind],
  ];
  const message = sentences.filter(Boolean).join(" ");
  return error.kind === "code" ? new WrongCode(message) : new Error(message);
}

/** Trying the same code again is of no use. */
export class WrongCode extends Error {}
