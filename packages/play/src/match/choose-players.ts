import type { ChannelBotOptions, Contestant } from "@ballpark/arena";
import { BotFault, ChannelBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { botRandom, randomBot } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { messageOf, UsageError } from "@ballpark/platform";
import { commandOf, isBotPath, programOf, splitName } from "../bots/bot-names.ts";
import { HostedBot } from "../bots/hosted-bot.ts";
import { loadBot } from "../bots/load-bot.ts";
import { ProgramBot } from "../bots/program-bot.ts";
import { botIn, isSearch, refuseSearch } from "../bots/search-steps.ts";
import type { Context } from "../context.ts";
import { listOf } from "../format.ts";
import type { GameEntry } from "../games/entry.ts";
import { describeState, hasSecrets } from "../games/entry.ts";
import { isUsersBot } from "../games/lent-bots.ts";
import type { Values } from "../games/options.ts";
import type { Participant } from "./participants.ts";
import { HUMAN, MACHINE } from "./participants.ts";
import { seatOption } from "./seat-option.ts";

/** Whose code a bot is: Ballpark's, a plug-in's, a module's, or a program's. */
export type BotKind = "ours" | "plug-in" | "module" | "program";

export interface NamedBot {
  readonly who: string;
  readonly kind: BotKind;
  /** What tables, JSON, replays and files call it, if it was given as `NAME=BOT` or came from a folder. */
  readonly name?: string | undefined;
  /** Its working directory, if it has one of its own. */
  readonly folder?: string | undefined;
  /** Whether it came from a tournament's folder, and so is set aside if it cannot start. */
  readonly isSubmitted?: boolean;
}

export interface BotSetup
  extends Pick<ChannelBotOptions, "moveTimeMs" | "startTimeMs" | "startAdvice" | "isSecret"> {
  /** For what a module draws from `Math.random` as it loads. */
  readonly seed?: string | undefined;
}

/** How long `search` may keep a player at a screen waiting. */
const THINKING_MS = 4000;

/** One worker serves every match that a game's bot plays on screen. */
const hostedBots = new WeakMap<GameEntry["bots"], Map<string, HostedBot>>();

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
  const { who, kind, name } = findBot(context.platform, entry, text, [HUMAN]);
  const moveTimeMs = values.moveTime as number | undefined;
  if (kind === "ours" || (kind === "plug-in" && !moveTimeMs))
    return { ...gameBot(context, entry, who), name };
  const isSecret = hasSecrets(entry);
  return botNamed(context, entry, text, { moveTimeMs, seed: values.seed?.toString(), isSecret });
}

/** One of the game's bots. If it thinks in a module's code, it does so in a worker, so that a screen need not wait. */
export function gameBot(context: Context, entry: GameEntry, name: string): Participant {
  const { processes, screen } = context.platform;
  const { path, bots } = entry;
  const act = botIn(entry, name) as Bot;
  if (!processes || path === undefined || act === randomBot) return { who: name, bot: { act } };
  const options = { ...optionsFor(context, entry), isSecret: hasSecrets(entry) };
  const source = { path, name, thinkingMs: screen.whyUnusable ? undefined : THINKING_MS };
  const hosted = hostedBots.get(bots) ?? new Map<string, HostedBot>();
  const bot = hosted.get(name) ?? new HostedBot(processes, source, options);
  hostedBots.set(bots, hosted.set(name, bot));
  return { who: name, bot };
}

/** What a name stands for. It starts nothing, and throws a `UsageError` if there is no such bot. */
export function findBot(
  platform: Platform,
  entry: GameEntry,
  text: string,
  otherChoices: readonly string[] = [],
): NamedBot {
  const { name, bot } = splitName(platform.modules, text);
  if (name === undefined) return findUnnamed(platform, entry, bot, otherChoices);
  return { ...findUnnamed(platform, entry, bot, []), name };
}

function findUnnamed(
  { modules }: Platform,
  entry: GameEntry,
  text: string,
  otherChoices: readonly string[],
): NamedBot {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(entry.bots, name))
    return { who: name, kind: isUsersBot(entry, name) ? "plug-in" : "ours" };
  if (botIn(entry, name)) return { who: name, kind: "ours" };
  if (isSearch(name)) refuseSearch(entry, name);
  const command = commandOf(text);
  if (command) return { who: text, kind: "program" };
  if (command === "")
    throw new UsageError('exec: needs a command. Quote the whole, as in "exec:python3 bot.py".');
  if (isBotPath(text)) return modules.expectBot(text);
  // A replay must not take it for one of the game's bots.
  if (modules.exists?.(text)) return modules.expectBot(`./${text}`);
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
  return { who: named.who, name: named.name, bot };
}

/** Our own bots are called. A user's plays in another process, unless this one is such a process, and has no others. */
export async function contestantFor(
  context: Context,
  entry: GameEntry,
  { who, kind, folder, name }: NamedBot,
  { seed, ...times }: BotSetup,
): Promise<Contestant> {
  if (kind === "ours") return { act: botIn(entry, who) as Bot };
  const { processes, modules } = context.platform;
  const options = { ...optionsFor(context, entry), ...times };
  if (kind === "program") {
    if (!processes) throw new UsageError(`${who} is a program, and none can be started here.`);
    const program = programOf({ who, folder });
    return new ProgramBot(
      entry.game,
      who,
      (listener) => processes.program(program, listener),
      options,
    );
  }
  const { game } = entry;
  // The seed itself would tell a module the deal.
  const own =
    game.view && seed !== undefined ? `${botRandom({ game, seed }, name ?? who).save()}` : seed;
  const source =
    kind === "module"
      ? { path: who, folder, seed: own, isSecret: options.isSecret }
      : { path: entry.path ?? "", name: who };
  if (processes) return new HostedBot(processes, source, options);
  const bot = await loadBot(modules, source).catch((error) => {
    throw new Error(`the bot ${who} ${messageOf(error)}`);
  });
  return {
    act(view) {
      try {
        return bot(view);
      } catch (error) {
        throw new BotFault(who, view.seat, describeState(entry, view.state), messageOf(error));
      }
    },
  };
}

function optionsFor({ platform: { time }, notices }: Context, entry: GameEntry): ChannelBotOptions {
  return {
    time,
    describe: (state) => describeState(entry, state),
    onSlow: (who) => notices.tellOfWait(who, time.now()),
  };
}
