import { type SearchOptions, searchBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import type { Modules } from "@ballpark/platform";
import type { CompletePlugin } from "@ballpark/plugin";
import { readPlugin } from "@ballpark/plugin";
import {
  configForTwo,
  copyOf,
  faultOfChange,
  hidesInPicture,
  isUnchanged,
  rulesForMany,
} from "@ballpark/plugin/host";
import type { GameEntry } from "./entry.ts";
import { lentBots, whyNoSearch } from "./lent-bots.ts";

/** A module's game, with the search bot if it goes by turns and a search would see no secret. */
export function withBots(plugin: CompletePlugin, path: string): GameEntry {
  const entry = { ...plugin, path, hidesInPicture: hidesInPicture(plugin) };
  if (plugin.game.realTime || plugin.bots.search || whyNoSearch(entry)) return entry;
  const searchWith = (options: SearchOptions): Bot => searchFor(plugin, path, options);
  const search = searchWith({});
  lentBots.add(search);
  return { ...entry, searchWith, bots: { ...plugin.bots, search } };
}

/** A search goes back to its states, so rules that change one would spoil it, and the match too. */
function searchFor(plugin: CompletePlugin, path: string, options: SearchOptions): Bot {
  let search: Bot | undefined;
  return (view) => {
    search ??= searchBot(rulesForMany(plugin, [configForTwo(plugin)], path), options);
    const state = copyOf(view.state);
    const input = search(view);
    if (isUnchanged(view.state, state)) return input;
    throw faultOfChange(state, path, () => searchBot(plugin.game, options)({ ...view, state }));
  };
}

/** For a check, in which the search need only play, and need not play well. */
export function withQuickSearch(entry: GameEntry): GameEntry {
  const { game, bots } = entry;
  if (!bots.search || !lentBots.has(bots.search)) return entry;
  return { ...entry, bots: { ...bots, search: searchBot(game, { steps: 200 }) } };
}

export async function readEntry(modules: Modules, path: string): Promise<GameEntry> {
  const plugin = readPlugin(await modules.loadGame(path), path);
  // Whoever asks for a bot has found out already whether the game may have it.
  return withBots({ ...plugin, secrets: false }, path);
}
