import type { Bot } from "@ballpark/core";
import { UsageError } from "../cli/errors.ts";
import { listOf } from "../cli/values.ts";
import type { GameEntry, Sitter } from "./entry.ts";
import { HUMAN } from "./players.ts";

export type Bots<State, Input extends string> = Pick<
  GameEntry<unknown, State, Input, unknown>,
  "bots" | "describe"
>;

/** A person, a built-in bot or a bot module, as typed after a flag. */
export async function sitterFor<State, Input extends string>(
  entry: Bots<State, Input>,
  text: string,
): Promise<Sitter<State, Input>> {
  return text.trim().toLowerCase() === HUMAN ? { who: HUMAN } : botFor(entry, text, [HUMAN]);
}

export async function botFor<State, Input extends string>(
  entry: Bots<State, Input>,
  text: string,
  otherChoices: readonly string[] = [],
): Promise<{ who: string; bot: Bot<State, Input> }> {
  const name = text.trim().toLowerCase();
  const builtIn = Object.hasOwn(entry.bots, name) && entry.bots[name];
  if (builtIn) return { who: name, bot: builtIn };
  if (!/[/\\]|\.[cm]?[jt]s$/i.test(text)) {
    const choices = listOf([
      ...otherChoices,
      ...Object.keys(entry.bots),
      "a module such as ./my-bot.mjs",
    ]);
    throw new UsageError(`there is no bot called '${text}'. Choose ${choices}.`);
  }
  return { who: text, bot: await (await import("./bot-module.ts")).loadBot(entry, text) };
}
