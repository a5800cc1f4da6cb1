// Every stored replay is held in memory, as the app reads them without waiting. A change goes to
// localStorage, which takes it at once and tells the other tabs, and from there to the archive.

import { Archive, type Archived } from "./archive.ts";
import type { Browser } from "./browser.ts";
import { LocalFolder } from "./local-folder.ts";
import { FOLDER, ownerOf } from "./replay-names.ts";

/** In place of a text, it says that the archive's copy no longer counts. */
const REMOVED = "";

export class Replays {
  readonly #local: LocalFolder;
  readonly #archive: Archive;
  readonly #texts = new Map<string, string>();
  readonly #removed = new Set<string>();
  /** For each replay that is only in memory, the stored ones that must stay until it is stored too. */
  readonly #replaced = new Map<string, string[]>();

  constructor(browser: Browser) {
    this.#local = new LocalFolder(browser, FOLDER);
    this.#archive = new Archive(browser);
    this.#local.watch((name, text) => this.#learn(name, text));
    for (const name of this.#local.names()) this.#lookAt(name);
  }

  names(): Iterable<string> {
    return this.#texts.keys();
  }

  text(name: string): string | undefined {
    return this.#texts.get(name);
  }

  /** Its text by `localStorage`, which may be ahead of the news from other tabs. */
  latestText(name: string): string | undefined {
    if (!this.#replaced.has(name)) this.#lookAt(name);
    return this.text(name);
  }

  /** The tabs that were playing a game when they last saved it. */
  owners(): string[] {
    return this.#local
      .names()
      .flatMap((name) => (this.#texts.has(name) ? (ownerOf(name) ?? []) : []));
  }

  /** Reads the archive, the latest games first. It rejects if that cannot be done. */
  async load(onPage?: () => void): Promise<void> {
    for await (const page of this.#archive.pages()) {
      for (const { name, text } of page) if (!this.#texts.has(name)) this.#learn(name, text);
      onPage?.();
    }
  }

  /** Straight to the archive, as there may be more than `localStorage` takes. */
  async add(replays: readonly Archived[]): Promise<void> {
    if (replays[0]) await this.#archive.put(replays[0], ...replays.slice(1));
    for (const { name, text } of replays) this.#learn(name, text);
  }

  /** Moves to the archive what closed tabs have left in `localStorage`. */
  tidy(isInPlay: (name: string) => boolean): void {
    for (const name of this.#local.names()) {
      const text = this.#local.read(name);
      if (text === REMOVED) this.#archive.remove(name).then(() => this.#local.remove(name), skip);
      else if (text && !isInPlay(name)) this.#moveToArchive(name, text);
    }
  }

  /** Keeps a text, in place of the replay `old`. Gives the cause, if it is as yet only in memory. */
  put(name: string, text: string, old = name): string | undefined {
    this.#texts.set(name, text);
    const replaced = this.#replaced.get(old) ?? [];
    this.#replaced.delete(old);
    this.#replaced.set(name, old === name ? replaced : [...replaced, old]);
    if (old !== name) this.#forget(old);
    const cause = this.#local.write(name, text);
    if (!cause) this.#removeReplaced(name);
    if (cause || !ownerOf(name)) this.#moveToArchive(name, text);
    return cause;
  }

  remove(name: string): void {
    this.#forget(name);
    this.#local.write(name, REMOVED);
    this.#archive.remove(name).catch(skip);
  }

  /** Tries once more to store what is only in memory. */
  flush(): void {
    for (const name of [...this.#replaced.keys()]) {
      const text = this.text(name);
      if (text) this.put(name, text);
    }
  }

  #moveToArchive(name: string, text: string): void {
    const local = this.#local.read(name);
    // If the archive fails, the game stays where it is.
    this.#archive.put({ name, text }).then(() => {
      if (this.#local.read(name) === local) this.#local.remove(name);
      if (this.text(name) === text) this.#removeReplaced(name);
    }, skip);
  }

  #removeReplaced(name: string): void {
    for (const old of this.#replaced.get(name) ?? []) this.remove(old);
    this.#replaced.delete(name);
  }

  #lookAt(name: string): void {
    const text = this.#local.read(name);
    if (text !== undefined) this.#learn(name, text);
  }

  #learn(name: string, text: string): void {
    if (this.#removed.has(name) || text === this.text(name)) return;
    if (text === REMOVED) this.#forget(name);
    else this.#texts.set(name, text);
  }

  #forget(name: string): void {
    this.#texts.delete(name);
    this.#removed.add(name);
  }
}

function skip(): void {}
