import type { Notices, Platform } from "@ballpark/platform";
import { messageOf, Signal } from "@ballpark/platform";
import type { Values } from "../games/options.ts";
import { placeIn } from "../json-faults.ts";
import { clashOf, defaultKeys, type SavedKeys } from "./keys.ts";
import type { Settings, SettingsSchema } from "./settings.ts";
import { settingsFrom } from "./settings.ts";
import { type OnFault, parseSettings, withSettings } from "./settings-text.ts";

/** The settings of this run: flags first, then what is saved, then the defaults. */
export class SavedSettings {
  readonly schema: SettingsSchema;
  current: Settings;
  /** They have changed, by another tab or by a file that was loaded. */
  readonly reloaded: Signal = new Signal();
  /** Those that the player has not changed since. */
  readonly #flags: Record<string, unknown>;
  readonly #platform: Platform;
  readonly #notices: Notices;
  /** The keys as this Ballpark last read or saved them, to tell which ones the player has changed. */
  #knownKeys: SavedKeys;
  /** Changes stay here until they are saved, which is tried with each change and at the exit. */
  #unsaved: Partial<Settings> | undefined;
  #isSaveDue = false;

  /** A field or a file that cannot be understood is reported and skipped. */
  constructor(platform: Platform, notices: Notices, schema: SettingsSchema, flags: Values) {
    this.schema = schema;
    this.#platform = platform;
    this.#notices = notices;
    let saved: Partial<Settings> = {};
    try {
      const { path } = platform.store.settings;
      saved = this.#read((fault) => notices.tell(`${path}: ${fault}. That one is skipped.`)).saved;
    } catch (error) {
      notices.tell(messageOf(error));
    }
    this.#flags = { ...flags };
    this.current = this.#over(saved);
    this.#knownKeys = this.current.keys;
    platform.printer.isAsciiOnly ||= this.current.ascii;
    platform.onExit(() => this.#save());
    platform.store.settings.watch?.(() => this.#reload());
  }

  /** Saves only these, so that what another Ballpark or an editor has saved stays. */
  change(changes: Partial<Settings>): void {
    const chosen = { ...this.current, ...changes };
    this.current = settingsFrom(this.schema, chosen, this.#platform.userName);
    for (const name of Object.keys(changes)) delete this.#flags[name];
    // One save for all the keys of a read, or a paste would wait for the disk after each letter.
    if (!this.#isSaveDue) void Promise.resolve().then(() => this.#save());
    this.#isSaveDue = true;
    this.#unsaved = { ...this.#unsaved, ...changes };
  }

  /** Takes, of settings from elsewhere, each that has not been chosen here. */
  add({ keys, ...theirs }: Partial<Settings>): void {
    const ours = { ...this.#read(() => {}).saved, ...this.#unsaved };
    const taken = Object.entries(theirs).filter(([name]) => (ours[name] ?? "") === "");
    this.#unsaved = { ...this.#unsaved, ...Object.fromEntries(taken) };
    if (keys) this.#unsaved = { ...this.#unsaved, keys: this.#withKeys(keys) };
    this.#save();
    this.#reload();
  }

  /** The keys that were chosen here over `theirs`, unless two would then be the same. */
  #withKeys(theirs: SavedKeys): SavedKeys {
    const { keySets } = this.schema;
    const [ours, defaults] = [this.current.keys, defaultKeys(keySets)];
    const chosen = Object.entries(ours).filter(([name, key]) => key !== defaults[name]);
    const merged = { ...theirs, ...Object.fromEntries(chosen) };
    return Object.keys(merged).some((name) => clashOf(keySets, merged, name)) ? ours : merged;
  }

  #over(saved: Partial<Settings>): Settings {
    const chosen = { ...saved, ...this.#flags, keys: saved.keys, ...this.#unsaved };
    return settingsFrom(this.schema, chosen, this.#platform.userName);
  }

  #reload(): void {
    try {
      this.current = this.#over(this.#read(() => {}).saved);
    } catch (error) {
      this.#notices.tell(messageOf(error));
    }
    if (!this.#unsaved?.keys) this.#knownKeys = this.current.keys;
    this.reloaded.emit();
  }

  #save(): void {
    const changes = this.#unsaved;
    this.#isSaveDue = false;
    if (!changes) return;
    try {
      this.#platform.store.settings.update(() =>
        withSettings(this.schema, this.#read(() => {}).text, changes, this.#knownKeys),
      );
      this.#knownKeys = changes.keys ?? this.#knownKeys;
      this.#unsaved = undefined;
    } catch (error) {
      this.#notices.tell(`Settings are not being saved: ${messageOf(error)}`, "settings");
    }
  }

  #read(onFault: OnFault): { text: string; saved: Partial<Settings> } {
    const file = this.#platform.store.settings;
    try {
      const text = file.read();
      // Decoding puts U+FFFD in place of what it cannot read, and UTF-16 without a mark has zeros.
      const stray = Math.max(text.indexOf("\uFFFD"), text.indexOf("\0"));
      if (stray >= 0)
        throw new Error(
          `${placeIn(text, stray)}: not UTF-8 or UTF-16 with a mark; save the file as UTF-8`,
        );
      return { text, saved: parseSettings(this.schema, text, onFault) };
    } catch (error) {
      throw new Error(
        `${file.path}: ${messageOf(error)}. Until that is mended, the file is ignored and left as it is.`,
      );
    }
  }
}
