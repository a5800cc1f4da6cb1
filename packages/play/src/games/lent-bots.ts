// The bots that Ballpark lends to a module's game. The menu asks about them, so no search is imported here.
import type { Bot } from "@ballpark/core";
import { randomBot } from "@ballpark/core";
import type { GameEntry } from "./entry.ts";

export const lentBots: WeakSet<Bot> = new WeakSet([randomBot]);

/** Why a game's secrets keep the search bot from it, if they do. */
export function whyNoSearch({ game, title, hidesInPicture }: GameEntry): string | undefined {
  if (game.realTime) return undefined;
  if (hidesInPicture)
    return `${title} draws each seat its own picture, so it is taken to have secrets, which search would see. It needs game.view and game.imagine, or else secrets: false.`;
  return game.view && !game.imagine
    ? `${title} has secrets, which search would see. To play without them it needs game.imagine.`
    : undefined;
}

/** Whether one of a game's bots is a user's code, which may hang or fail. */
export function isUsersBot({ path, bots }: GameEntry, name: string): boolean {
  return path !== undefined && !lentBots.has(bots[name] as Bot);
}
