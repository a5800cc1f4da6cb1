import type { Contestant } from "@ballpark/arena";
import { ChannelBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { UsageError } from "@ballpark/platform/errors.ts";
import type { Platform } from "@ballpark/platform/platform.ts";
import { commandOf } from "../bots/bot-names.ts";
import type { BotTimes } from "../bots/bot-options.ts";
import { botOptions } from "../bots/bot-options.ts";
import { HostedBot } from "../bots/hosted-bot.ts";
import { loadBotHere } from "../bots/load-bot-here.ts";
import type { Context } from "../context.ts";
import { listOf } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import { describeState } from "../games/entry.ts";
import type { Values } from "../games/options.ts";
import { isModulePath } from "../games/values.ts";
import type { Participant } from "./participants.ts";
import { gameBot, HUMAN, MACHINE } from "./participants.ts";
import { seatOption } from "./seat-option.ts";

/** Whose code a bot is: Ballpark's, a plug-in's, a module's, or a program's. */
export type BotKind = "ours" | "plug-in" | "module" | "program";

export interface NamedBot {
  readonly who: string;
  readonly kind: BotKind;
}

export interface BotSetup extends BotTimes {
  /** For what a module draws from `Math.random` as it loads. */
  readonly seed?: string | undefined;
}

/** Whoever a seat's flag or row names, or its default. */
export async function participantIn(
  context: Context,
  entry: GameEntry,
  seat: "p1" | "p2",
  values: Values,
): Promise<Participant> {
  const usual = seatOption(entry, seat).default;
  const text = String(values[seat] ?? usual);
  if (text === MACHINE.who && text === usual) return MACHINE;
  if (text.trim().toLowerCase() === HUMAN) return { who: HUMAN };
  const { who, kind } = findBot(context.platform, entry, text, [HUMAN]);
  const moveTimeMs = values.moveTime as number | undefined;
  if (kind === "ours" || (kind === "plug-in" && !moveTimeMs)) return gameBot(entry, who);
  return botNamed(context, entry, who, { moveTimeMs, seed: values.seed?.toString() });
}

/** What a name stands for. It starts nothing, and throws a `UsageError` if there is no such bot. */
export function findBot(
  { modules }: Platform,
  entry: GameEntry,
  text: string,
  otherChoices: readonly string[] = [],
): NamedBot {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(entry.bots, name))
    return { who: name, kind: entry.ownBots?.includes(name) ? "plug-in" : "ours" };
  const command = commandOf(text);
  if (command) return { who: text, kind: "program" };
  if (command === "")
    throw new UsageError('exec: needs a command. Quote the whole, as in "exec:python3 bot.py".');
  if (isModulePath(text)) {
    modules.expectBot(text);
    return { who: text, kind: "module" };
  }
  const choices = [
    ...otherChoices,
    ...Object.keys(entry.bots),
    "a module such as ./my-bot.mjs",
    'a program such as "exec:python3 bot.py"',
  ];
  throw new UsageError(`there is no bot called '${text}'. Choose ${listOf(choices)}.`);
}

/** A bot that is ready to play. A module that cannot be loaded throws here. */
export async function botNamed(
  context: Context,
  entry: GameEntry,
  text: string,
  setup: BotSetup = {},
): Promise<Participant & { readonly bot: Contestant }> {
  const named = findBot(context.platform, entry, text);
  const bot = await contestantFor(context, entry, named, setup);
  if (bot instanceof ChannelBot) await bot.launch();
  return { who: named.who, bot };
}

/** Any code but our own plays in another process, where there are any. That starts with its first game. */
export async function contestantFor(
  context: Context,
  entry: GameEntry,
  { who, kind }: NamedBot,
  { seed, ...times }: BotSetup,
): Promise<Contestant> {
  const { processes, modules } = context.platform;
  const describe = (state: unknown): string => describeState(entry, state);
  const options = botOptions(context, describe, times);
  if (kind === "program") {
    if (!processes) throw new UsageError(`${who} is a program, and none can be started here.`);
    const command = commandOf(who) ?? "";
    return new ChannelBot(who, (listener) => processes.program(command, listener), options);
  }
  if (kind === "ours" || !processes)
    return {
      act: kind === "module" ? await loadBotHere(modules, who, describe) : (entry.bots[who] as Bot),
    };
  const source = kind === "module" ? { path: who, seed } : { path: entry.path ?? "", name: who };
  return new HostedBot(processes, source, options);
}
