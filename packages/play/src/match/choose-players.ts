import type { Bot } from "@ballpark/core";
import { UsageError } from "../errors.ts";
import { listOf } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import { describeState } from "../games/entry.ts";
import type { AppOption, Offer, Values } from "../games/options.ts";
import { isModulePath } from "../games/values.ts";
import type { Platform } from "../platform/platform.ts";
import type { Participant } from "./participants.ts";
import { HUMAN, MACHINE, usualBot } from "./participants.ts";

/** The choice of who sits in a seat, as an option. */
export function seatOption(entry: GameEntry, seat: "p1" | "p2"): AppOption {
  const names = Object.keys(entry.bots);
  const usual = seat === "p1" ? HUMAN : usualBot(entry);
  const choices = seat === "p1" ? `${[HUMAN, ...names].join(", ")} or a bot module` : "the same";
  return {
    takes: "who",
    default: usual,
    label: seat === "p1" ? "Player 1" : "Player 2",
    usage: `${choices} (default: ${usual})`,
    offers: [[HUMAN, "a person"], ...names.map((name): Offer => [name, `${name} bot`])],
    ...entry.seats?.[seat],
  };
}

/** Whoever a seat's flag or row names, or its default. */
export async function participantIn(
  platform: Platform,
  entry: GameEntry,
  seat: "p1" | "p2",
  values: Values,
): Promise<Participant> {
  const usual = seatOption(entry, seat).default;
  const text = String(values[seat] ?? usual);
  if (text === MACHINE.who && text === usual) return MACHINE;
  if (text.trim().toLowerCase() === HUMAN) return { who: HUMAN };
  return botNamed(platform, entry, text, [HUMAN]);
}

/** One of the game's bots, or a bot module. */
export async function botNamed(
  { modules }: Platform,
  entry: GameEntry,
  text: string,
  otherChoices: readonly string[] = [],
): Promise<Participant & { readonly bot: Bot }> {
  const name = text.trim().toLowerCase();
  const own = Object.hasOwn(entry.bots, name) && entry.bots[name];
  if (own) return { who: name, bot: own };
  if (isModulePath(text))
    return { who: text, bot: await modules.loadBot(text, (state) => describeState(entry, state)) };
  const choices = [...otherChoices, ...Object.keys(entry.bots), "a module such as ./my-bot.mjs"];
  throw new UsageError(`there is no bot called '${text}'. Choose ${listOf(choices)}.`);
}
