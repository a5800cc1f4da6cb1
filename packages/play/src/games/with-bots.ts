import { searchBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { randomBot } from "@ballpark/core";
import type { Modules } from "@ballpark/platform";
import type { CompletePlugin } from "@ballpark/plugin";
import { readPlugin } from "@ballpark/plugin";
import type { GameEntry } from "./entry.ts";

const lentBots = new WeakSet<Bot>([randomBot]);

/** A module's game, with the search bot if it goes by turns. */
export function withBots(plugin: CompletePlugin, path: string): GameEntry {
  if (plugin.game.realTime || plugin.bots.search) return { ...plugin, path };
  const search = searchBot(plugin.game);
  lentBots.add(search);
  return { ...plugin, path, bots: { ...plugin.bots, search } };
}

export async function readBots(modules: Modules, path: string): Promise<GameEntry["bots"]> {
  return withBots(readPlugin(await modules.loadGame(path), path), path).bots;
}

/** Whether one of a game's bots is a user's code, which may hang or fail. */
export function isUsersBot({ path, bots }: GameEntry, name: string): boolean {
  return path !== undefined && !lentBots.has(bots[name] as Bot);
}
