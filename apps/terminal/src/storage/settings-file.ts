import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf } from "../cli/errors.ts";
import { printOnlyAscii } from "../cli/output.ts";
import { DEFAULT_KEYS, type Keys } from "../keys.ts";
import { notify } from "../notices.ts";
import { type CommonFlags, type Settings, settingsFrom } from "../settings.ts";
import { causeOf, settingsPath } from "./folders.ts";
import { withLock } from "./lock.ts";
import { decodeText, readLimited } from "./read-file.ts";
import { parseSettings, placeIn, withSettings } from "./settings-text.ts";
import { writeAtomically } from "./write-file.ts";

const MAX_BYTES = 64 * 1024;

/** The keys as this Ballpark last read or saved them, to tell which ones the player has changed. */
let knownKeys: Keys = DEFAULT_KEYS;

/** The file's text and what it says. With no file there, both are empty. */
function read(): { text: string; saved: Partial<Settings> } {
  const path = settingsPath();
  try {
    const text = decodeText(readLimited(path, MAX_BYTES));
    // Decoding puts this in place of what it cannot read. Ballpark itself only writes it escaped.
    const stray = text.indexOf("\uFFFD");
    if (stray >= 0)
      throw new Error(`${placeIn(text, stray)}: not UTF-8 or UTF-16; save the file as UTF-8`);
    return { text, saved: parseSettings(text) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return { text: "", saved: {} };
    throw new Error(
      `${path}: ${causeOf(error)}. Until that is mended, the file is ignored and left as it is.`,
    );
  }
}

/** The settings for this run. A file that cannot be understood is reported and ignored. */
export function loadSettings(flags: CommonFlags): Settings {
  try {
    const settings = settingsFrom(flags, read().saved);
    knownKeys = settings.keys;
    if (settings.ascii) printOnlyAscii();
    return settings;
  } catch (error) {
    notify(messageOf(error));
    return settingsFrom(flags, {});
  }
}

/** Changes only these settings in the file, so that what another Ballpark or an editor saved stays. */
export function saveSettings(changes: Partial<Settings>): void {
  const path = settingsPath();
  try {
    mkdirSync(dirname(path), { recursive: true });
    withLock(`${path}.lock`, () =>
      writeAtomically(path, withSettings(read().text, changes, knownKeys)),
    );
    knownKeys = changes.keys ?? knownKeys;
  } catch (error) {
    notify(`Settings are not being saved: ${causeOf(error)}`, "settings");
  }
}
