import { searchBot } from "@ballpark/arena";
import { randomBot } from "@ballpark/core";
import type { Notices } from "@ballpark/platform/notices.ts";
import type { Platform } from "@ballpark/platform/platform.ts";
import type { CompletePlugin } from "@ballpark/plugin";
import { botOptions } from "../bots/bot-options.ts";
import { HostedBot } from "../bots/hosted-bot.ts";
import type { GameEntry } from "./entry.ts";
import { describeState } from "./entry.ts";

/** A module's game, with the search bot if it goes by turns, and with a process for each bot that thinks. */
export function withBots(
  host: { readonly platform: Platform; readonly notices: Notices },
  plugin: CompletePlugin,
  path: string,
): GameEntry {
  const { game } = plugin;
  const { processes } = host.platform;
  const needsSearch = !game.realTime && !plugin.bots.search;
  const bots = needsSearch ? { ...plugin.bots, search: searchBot(game) } : plugin.bots;
  const thinkers = Object.keys(bots).filter((name) => bots[name] !== randomBot);
  const options = botOptions(host, (state) => describeState(plugin, state));
  return {
    ...{ ...plugin, path, bots },
    ownBots: thinkers.filter((name) => plugin.bots[name]),
    hostedBots:
      processes &&
      new Map(thinkers.map((name) => [name, new HostedBot(processes, { path, name }, options)])),
  };
}
