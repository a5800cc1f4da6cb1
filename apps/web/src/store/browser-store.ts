// What Ballpark keeps in a browser, as docs/formats.md describes it.

import { printable } from "@ballpark/ascii-renderer";
import type { Journal, NewGame, Status, Store, StoredGame, StoredText } from "@ballpark/platform";
import { latestFirst } from "@ballpark/platform";
import { fileNameOf } from "@ballpark/play";
import type { Browser } from "./browser.ts";
import { BrowserJournal, type Keeper } from "./journal.ts";
import { LocalFolder } from "./local-folder.ts";
import { FOLDER, nameAt, ownerOf, ReplayNames } from "./replay-names.ts";
import { Replays } from "./replays.ts";
import { Tabs } from "./tabs.ts";

/** IndexedDB may never answer, and the app must start all the same. */
const PATIENCE_MS = 500;
const RETRY_MS = 3000;

/** Never rejects. It waits only for the latest games; any others follow in the background. */
export async function openBrowserStore(browser: Browser): Promise<BrowserStore> {
  const store = new BrowserStore(browser);
  await store.opened;
  return store;
}

export class BrowserStore implements Store {
  readonly settings: StoredText;
  readonly addedGames: StoredText;
  readonly progress: StoredText;
  readonly replaysPath = "this browser";
  /** Settles once the latest games are listed, and it is known which are being played. */
  readonly opened: Promise<unknown>;
  /** Settles once every game is listed. */
  readonly loaded: Promise<void>;
  /** Settles only if the earlier games could not be read at the second try. Tries go on. */
  readonly failed: Promise<void>;
  readonly #browser: Browser;
  readonly #tabs: Tabs;
  readonly #names: ReplayNames;
  readonly #replays: Replays;
  readonly #files = new Map<string, string>();

  constructor(browser: Browser) {
    this.settings = storedText(browser, "settings.json");
    this.addedGames = storedText(browser, "games.json");
    this.progress = storedText(browser, "progress.json");
    this.#browser = browser;
    this.#tabs = new Tabs(browser);
    this.#names = new ReplayNames(browser, this.#tabs);
    this.#replays = new Replays(browser);
    let onPage = (): void => {};
    const firstPage = new Promise<void>((resolve) => {
      onPage = resolve;
      browser.time.after(PATIENCE_MS, resolve);
    });
    let onFailure = (): void => {};
    this.failed = new Promise((resolve) => {
      onFailure = resolve;
    });
    this.loaded = this.#load(onPage, onFailure).then(onPage);
    this.opened = Promise.all([Promise.race([firstPage, this.failed]), this.#meetOtherTabs()]);
  }

  games(only?: Status): StoredGame[] {
    const games = [...this.eachGame()]
      .filter(({ status }) => !only || status === only)
      .map((game) => ({ game, name: nameAt(game.path) }));
    return latestFirst(games, this.#browser.date()).map(({ game }) => game);
  }

  *eachGame(): Generator<StoredGame> {
    for (const name of this.#replays.names())
      yield { path: FOLDER + name, status: this.#names.statusOf(name) };
  }

  readReplay(path: string): string {
    const text = this.#textAt(path);
    if (text === undefined) throw new Error("there is no such replay in this browser");
    return text;
  }

  /** It can be read once, since it may be large. */
  readFile(path: string): string {
    const text = this.readReplay(path);
    this.#files.delete(path);
    return text;
  }

  catchUp(): Promise<void> {
    return this.#replays.load().catch(inPlainWords);
  }

  addGames(games: readonly NewGame[]): Promise<void> {
    this.#browser.persist();
    const named = games.map(({ time, gameId, status, text }) => ({
      name: this.#names.at(time, gameId, status),
      text,
    }));
    return this.#replays.add(named).catch(inPlainWords);
  }

  readEnds(path: string, length: number): [start: string, ending: string] {
    const text = this.readReplay(path);
    return [text.slice(0, length), text.slice(-length)];
  }

  has(path: string): boolean {
    return this.#textAt(path) !== undefined;
  }

  journal(gameId: string, onProblem: (cause: string) => void, replaced?: string): Journal {
    const keeper: Keeper = {
      keep: (text, status, path) => this.#keep(gameId, text, status, path),
      remove: (path) => this.#replays.remove(nameAt(path)),
      onProblem,
    };
    return new BrowserJournal(keeper, replaced);
  }

  claim(path: string, gameId: string): string | undefined {
    const name = nameAt(path);
    const text = this.#replays.latestText(name);
    if (!text || this.#names.statusOf(name) !== "unfinished") return undefined;
    return this.#keep(gameId, text, "playing", path).path;
  }

  /** It gets a new name, as none is used twice. */
  release(claimed: string, _: string, gameId: string): void {
    const text = this.#replays.latestText(nameAt(claimed));
    if (text) this.#keep(gameId, text, "unfinished", claimed);
  }

  /** Downloads it, and gives its name. Only the browser knows where it goes. */
  async exportFile(path: string, lines: AsyncIterable<string>): Promise<string> {
    const parts: string[] = [];
    for await (const line of lines) parts.push(line);
    const name = fileNameOf(path);
    this.#browser.download(name, parts);
    return name;
  }

  /** Makes a file readable until the tab closes, and gives its path. It is not a stored game. */
  addFile(name: string, text: string): string {
    const path = `opened/${printable(name)}`;
    this.#files.set(path, text);
    return path;
  }

  /** Lets other tabs resume this one's games at once. Journals can still be saved after it. */
  close(): void {
    this.#replays.flush();
    this.#tabs.close();
  }

  async #load(onPage: () => void, onFailure: () => void): Promise<void> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.#replays.load(onPage);
      } catch {
        if (failures === 0) continue;
        onFailure();
        await new Promise<void>((resolve) =>
          this.#browser.time.after(failures * RETRY_MS, resolve),
        );
      }
    }
  }

  async #meetOtherTabs(): Promise<void> {
    this.#tabs.keepBeating(() => this.#replays.owners().length > 0);
    await this.#tabs.callRoll(this.#replays.owners());
    this.#replays.tidy((name) => this.#names.statusOf(name) === "playing");
  }

  #textAt(path: string): string | undefined {
    return this.#files.get(path) ?? this.#replays.text(nameAt(path));
  }

  #keep(gameId: string, text: string, status: Status, path = ""): ReturnType<Keeper["keep"]> {
    // A game that another tab took while this one slept is gone, and this tab's goes on beside it.
    const old = this.#replays.latestText(nameAt(path)) ? nameAt(path) : undefined;
    const goesOn = old && status === "playing" && ownerOf(old) === this.#tabs.ownId;
    const name = goesOn ? old : this.#names.fresh(gameId, status);
    if (status === "playing") this.#tabs.beat();
    else this.#browser.persist();
    return { path: FOLDER + name, cause: this.#replays.put(name, text, old) };
  }
}

/** It is read anew each time, so that a change starts from what other tabs have saved. */
function storedText(browser: Browser, path: string): StoredText {
  const folder = new LocalFolder(browser);
  return {
    path,
    read: () => folder.read(path) ?? "",
    update(edit) {
      const cause = folder.write(path, edit());
      if (cause) throw new Error(cause);
      browser.persist();
    },
    watch: (listener) => folder.watch((name) => name === path && listener()),
  };
}

function inPlainWords(error: Error | null): never {
  throw new Error(
    error?.name === "QuotaExceededError"
      ? "the storage for this site is full"
      : "the browser will not open its storage",
  );
}
