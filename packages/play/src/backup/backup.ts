// Saving everything to one file, and adding such a file to what is here.

import { messageOf, type Platform, yieldToEvents } from "@ballpark/platform";
import type { Context } from "../context.ts";
import { fileNameOf, plural } from "../format.ts";
import type { Section } from "../games/entry.ts";
import { SETUPS } from "../settings/last-setups.ts";
import { parseProgress } from "../settings/saved-progress.ts";
import { parseSettings } from "../settings/settings-text.ts";
import { addGames, GAMES_PER_SLICE, type OwnGame } from "./add-games.ts";
import { backupLines, MAX_BACKUP_BYTES, parseBackup } from "./backup-text.ts";

type OnFault = (what: string, error: unknown) => void;

/** Gives what to tell the player. What cannot be read is left out and named, so that the rest is safe. */
export async function saveBackup(context: Context, path: string): Promise<string> {
  const { store } = context.platform;
  const faults: string[] = [];
  const leaveOut: OnFault = (what, error) => faults.push(`${what} (${messageOf(error)})`);
  const textOf = (
    part: "settings" | "progress",
    parse: typeof settingsIn | typeof progressIn,
  ): string => {
    try {
      const text = store[part].read();
      parse(context, text);
      return text;
    } catch (error) {
      leaveOut(part, error);
      return "";
    }
  };
  try {
    await store.catchUp?.().catch((error) => leaveOut("earlier games", error));
    const games = (await ownGames(context.platform, leaveOut)).map(({ status, replay }) => ({
      finished: status === "finished",
      replay,
    }));
    const [settings, progress] = [textOf("settings", settingsIn), textOf("progress", progressIn)];
    const saved = await store.exportFile(path, backupLines({ settings, progress, games }));
    const more = faults.length > 1 ? `, and ${faults.length - 1} more` : "";
    const count = plural(games.length, "game");
    return faults.length > 0
      ? `Left out: ${faults[0]}${more}. Saved ${count} in ${saved}`
      : `Saved settings, progress and ${count} in ${saved}`;
  } catch (error) {
    throw new Error(`Cannot save ${fileNameOf(path)}: ${messageOf(error)}.`);
  }
}

/** Gives what to tell the player. All of the file is checked before anything is changed. */
export async function loadBackup(context: Context, path: string): Promise<string> {
  const { platform } = context;
  const { store } = platform;
  let outcome = "Nothing was changed.";
  try {
    const backup = parseBackup(store.readFile(path, MAX_BACKUP_BYTES));
    const settings = naming("its settings", () => settingsIn(context, backup.settings));
    const progress = naming("its progress", () => progressIn(context, backup.progress));
    naming("the settings here", () => settingsIn(context, store.settings.read()));
    naming("the progress here", () => progressIn(context, store.progress.read()));
    await store.catchUp?.();
    const ours = await ownGames(platform, () => {});
    outcome = "Nothing is lost. Load it again to add the rest.";
    const added = await addGames(platform, ours, backup.games);
    context.progress.add(progress, sectionsOf(context));
    context.settings.add(settings);
    const known = backup.games.length - added;
    return `Loaded settings, progress and ${plural(added, "new game")}${known ? ` (${known} here already)` : ""}.`;
  } catch (error) {
    throw new Error(`Cannot load ${fileNameOf(path)}: ${messageOf(error)}. ${outcome}`);
  }
}

/** The oldest first. */
async function ownGames(platform: Platform, onFault: OnFault): Promise<OwnGame[]> {
  const games: OwnGame[] = [];
  for (const [index, { path, status }] of platform.store.games().reverse().entries()) {
    if (index % GAMES_PER_SLICE === 0) await yieldToEvents(platform);
    try {
      games.push({ path, status, replay: platform.store.readReplay(path) });
    } catch (error) {
      onFault(fileNameOf(path), error);
    }
  }
  return games;
}

function settingsIn({ settings }: Context, text: string): ReturnType<typeof parseSettings> {
  return parseSettings(settings.schema, text, () => {});
}

function progressIn(context: Context, text: string): ReturnType<typeof parseProgress> {
  const contents = parseProgress(text);
  for (const { name, parse } of sectionsOf(context)) parse(contents[name]);
  return contents;
}

function sectionsOf({ library }: Context): Section<unknown>[] {
  return [SETUPS, ...library.loaded.flatMap(({ extras }) => extras?.progress ?? [])];
}

function naming<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`${what}: ${messageOf(error)}`);
  }
}
