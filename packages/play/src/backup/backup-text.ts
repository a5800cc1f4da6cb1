// The file that holds everything, as docs/formats.md describes it.

import { stateChecksum } from "@ballpark/core";

const FORMAT = "ballpark-backup";
const VERSION = 1;

/** A browser can hold no text of twice this length. */
export const MAX_BACKUP_BYTES: number = 256 * 1024 * 1024;

export interface Backup {
  /** The texts of settings.json and progress.json. */
  readonly settings: string;
  readonly progress: string;
  /** The oldest first. */
  readonly games: readonly SavedGame[];
}

export interface SavedGame {
  readonly finished: boolean;
  readonly replay: string;
}

/** ASCII, with a line for each game. It throws rather than write what could not be loaded. */
export async function* backupLines(backup: Backup): AsyncGenerator<string> {
  const { settings, progress, games } = backup;
  const head = { format: FORMAT, version: VERSION, check: checkOf(backup), settings, progress };
  const lines = [
    `${asciiJson(head).slice(0, -1)},"games":[\n`,
    ...games.map((game, index) => `${asciiJson(game)}${index < games.length - 1 ? "," : ""}\n`),
    "]}\n",
  ];
  expectWithinLimit(lines.reduce((sum, { length }) => sum + length, 0));
  yield* lines;
}

export function parseBackup(text: string): Backup {
  expectWithinLimit(text.length);
  const file = jsonIn(text.trim());
  if (file?.format !== FORMAT) throw new Error("it is not a file of Save everything");
  if (typeof file.version === "number" && file.version > VERSION)
    throw new Error("it is from a later Ballpark, so upgrade this one");
  if (file.version !== VERSION || !isBackup(file))
    throw new Error("it is damaged: a part is missing, or of the wrong kind");
  if (file.check !== checkOf(file)) throw new Error("it is damaged: its checksum does not match");
  return file;
}

function jsonIn(text: string): Record<string, unknown> | undefined {
  if (!text) throw new Error("it is empty");
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 200).includes(FORMAT)) throw new Error("it is damaged, or cut short");
    return undefined;
  }
}

function isBackup(
  file: Partial<Record<keyof Backup, unknown>>,
): file is Backup & { check?: unknown } {
  return (
    typeof file.settings === "string" &&
    typeof file.progress === "string" &&
    Array.isArray(file.games) &&
    file.games.every(
      (game) => typeof game?.finished === "boolean" && typeof game.replay === "string",
    )
  );
}

/** Of the values, so that the file's layout may change. */
function checkOf({ settings, progress, games }: Backup): string {
  const checks = games.map(({ finished, replay }) => stateChecksum({}, [finished, replay]));
  return stateChecksum({}, [settings, progress, checks]);
}

function expectWithinLimit(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES)
    throw new Error(`it is over the limit of ${MAX_BACKUP_BYTES} bytes`);
}

function asciiJson(value: object): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
