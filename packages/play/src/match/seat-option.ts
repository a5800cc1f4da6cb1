import type { Offer, Option } from "@ballpark/plugin";
import type { GameEntry } from "../games/entry.ts";
import { HUMAN, usualBot } from "./participants.ts";

/** The bots that a flag takes, for its help. */
export function botChoices({ bots }: { readonly bots: object }): string {
  return `${Object.keys(bots).join(", ")}, a bot module or exec:COMMAND`;
}

export function moveTimeOption(usual: string): Option {
  const usage = `the limit for each answer of a bot of yours (default: ${usual})`;
  return { takes: "ms", min: 1, max: 86_400_000, usage };
}

/** The choice of who sits in a seat, as an option. */
export function seatOption(entry: GameEntry, seat: "p1" | "p2"): Option {
  const names = Object.keys(entry.bots);
  const usual = seat === "p1" ? HUMAN : usualBot(entry);
  const choices = seat === "p1" ? `${HUMAN}, ${botChoices(entry)}` : "the same";
  return {
    takes: "who",
    default: usual,
    label: seat === "p1" ? "Player 1" : "Player 2",
    usage: `${choices} (default: ${usual})`,
    offers: [[HUMAN, "a person"], ...names.map((name): Offer => [name, `${name} bot`])],
    ...entry.playerOptions?.[seat],
  };
}
