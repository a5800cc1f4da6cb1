import { searchBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { randomBot } from "@ballpark/core";
import type { Modules } from "@ballpark/platform";
import type { CompletePlugin } from "@ballpark/plugin";
import { readPlugin } from "@ballpark/plugin";
import { hidesInPicture } from "@ballpark/plugin/host";
import type { GameEntry } from "./entry.ts";

const lentBots = new WeakSet<Bot>([randomBot]);

/** A module's game, with the search bot if it goes by turns and a search would see no secret. */
export function withBots(plugin: CompletePlugin, path: string): GameEntry {
  const entry = { ...plugin, path, hidesInPicture: hidesInPicture(plugin) };
  if (plugin.game.realTime || plugin.bots.search || whyNoSearch(entry)) return entry;
  const search = searchBot(plugin.game);
  lentBots.add(search);
  return { ...entry, bots: { ...plugin.bots, search } };
}

/** Why a game's secrets keep the search bot from it, if they do. */
export function whyNoSearch({ game, title, hidesInPicture }: GameEntry): string | undefined {
  if (game.realTime) return undefined;
  if (hidesInPicture)
    return `${title} draws each seat its own picture, so it is taken to have secrets, which search would see. It needs game.view and game.imagine, or else secrets: false.`;
  return game.view && !game.imagine
    ? `${title} has secrets, which search would see. To play without them it needs game.imagine.`
    : undefined;
}

export async function readBots(modules: Modules, path: string): Promise<GameEntry["bots"]> {
  return withBots(readPlugin(await modules.loadGame(path), path), path).bots;
}

/** Whether one of a game's bots is a user's code, which may hang or fail. */
export function isUsersBot({ path, bots }: GameEntry, name: string): boolean {
  return path !== undefined && !lentBots.has(bots[name] as Bot);
}
