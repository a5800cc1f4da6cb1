import { printable } from "@ballpark/ascii-renderer";
import type { Notices, Platform } from "@ballpark/platform";
import { messageOf, UsageError } from "@ballpark/platform";
import { PluginError } from "@ballpark/plugin";
import { listOf } from "../format.ts";
import type { ListedGame } from "./added-games.ts";
import { listingOf, parseAddedGames, withGames } from "./added-games.ts";
import type { GameEntry } from "./entry.ts";
import { isModulePath } from "./values.ts";

/** Every game that can be played: built in, added for good, or named by its path for this run. */
export class Library {
  readonly #builtIn: readonly GameEntry[];
  readonly #platform: Platform;
  readonly #notices: Notices;
  readonly #loaded = new Map<string, GameEntry>();
  #added: readonly ListedGame[] | undefined;
  #rankersLoaded: Promise<void> | undefined;

  constructor(platform: Platform, notices: Notices, builtIn: readonly GameEntry[]) {
    this.#builtIn = builtIn;
    this.#platform = platform;
    this.#notices = notices;
    for (const entry of builtIn) this.#loaded.set(entry.game.id, entry);
  }

  /** The built-in games and the added ones. No module is loaded for it, so none can stop a menu. */
  get listed(): ListedGame[] {
    try {
      this.#added ??= this.#readAdded();
    } catch (error) {
      this.#added = [];
      this.#notices.tell(messageOf(error));
    }
    const added = this.#added.filter(({ id }) => !this.#isBuiltIn(id));
    return [...this.#builtIn.map(listingOf), ...added];
  }

  /** The games that are at hand without loading anything more. */
  get loaded(): GameEntry[] {
    return [...this.#loaded.values()];
  }

  /** The game whose code may judge its stored games. Any other's are read without running it. */
  rankerOf(id: string): GameEntry | undefined {
    const entry = this.#loaded.get(id);
    return entry && (listingOf(entry).ranks || this.#isBuiltIn(id)) ? entry : undefined;
  }

  /** Loads the added games that have a say in their high scores. It tries each once. */
  loadRankers(): Promise<void> {
    this.#rankersLoaded ??= this.#loadEach(this.listed.filter(({ ranks }) => ranks));
    return this.#rankersLoaded;
  }

  titleOf(id: string): string {
    const known = this.#loaded.get(id) ?? this.listed.find((game) => game.id === id);
    return known?.title ?? printable(id, 32, "...");
  }

  /** A game by its id, if there is one. A file or a peer may name it, as only an added module is loaded. */
  async find(id: string): Promise<GameEntry | undefined> {
    const loaded = this.#loaded.get(id);
    const listed = loaded ? undefined : this.listed.find((game) => game.id === id);
    const path = listed?.path;
    if (path === undefined) return loaded;
    const remedy = `Mend it, or take it out with: ballpark games remove ${id}`;
    const entry = await this.#read(path).catch((error) => {
      throw new Error(`${messageOf(error)} ${remedy}`);
    });
    if (entry.game.id !== id)
      throw new Error(`${path} was added as "${id}", but is now "${entry.game.id}". ${remedy}`);
    this.#loaded.set(id, entry);
    if (listingOf(entry).ranks && !listed?.ranks) this.#listAgain(entry);
    return entry;
  }

  /** A game as the user names it: by its id, or by the path of its module. */
  async open(name: string): Promise<GameEntry> {
    const entry = isModulePath(name) ? await this.load(name) : await this.find(name);
    if (entry) return entry;
    // It may be a folder here, whose name needs no slash.
    const inFolder = await this.load(name).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (inFolder) return inFolder;
    const choices = [...this.listed.map(({ id }) => id), "a module such as ./my-game.mjs"];
    throw new UsageError(`unknown game '${name}'. Choose ${listOf(choices)}.`);
  }

  /** Loads a module that the user has named. For this run, it takes the place of an added game with its id. */
  async load(path: string): Promise<GameEntry> {
    const entry = await this.#read(path);
    this.#loaded.set(entry.game.id, entry);
    return entry;
  }

  /** Every game that loads. The player is told of those that do not. */
  async loadAll(): Promise<GameEntry[]> {
    await this.#loadEach(this.listed);
    return this.loaded;
  }

  /** Lists a module for good, in place of any with the same id or path. */
  async add(path: string): Promise<ListedGame> {
    const game = {
      ...listingOf(await this.load(path)),
      path: this.#platform.modules.resolve(path),
    };
    this.#change(({ id, path }) => id === game.id || path === game.path, game);
    return game;
  }

  /** Takes an added game off the list, by its id or its path. */
  remove(name: string): ListedGame {
    if (this.#isBuiltIn(name)) throw new UsageError(`${name} is built in, and cannot be removed.`);
    const added = this.#readAdded();
    const path = this.#platform.modules.resolve(name);
    const game = added.find(({ id }) => id === name) ?? added.find((each) => each.path === path);
    if (!game) {
      const ids = added.map(({ id }) => id);
      const choices = ids.length > 0 ? `Choose ${listOf(ids)}.` : "None has been added.";
      throw new UsageError(`there is no added game '${name}'. ${choices}`);
    }
    this.#change(({ id }) => id === game.id);
    return game;
  }

  async #loadEach(games: readonly ListedGame[]): Promise<void> {
    for (const { id } of games)
      await this.find(id).catch((error) => this.#notices.tell(messageOf(error)));
  }

  /** Its module has changed since it was added, in a way that later runs must know of. */
  #listAgain(entry: GameEntry): void {
    try {
      this.#change(({ id }) => id === entry.game.id, listingOf(entry));
    } catch (error) {
      this.#notices.tell(messageOf(error));
    }
  }

  #isBuiltIn(id: string): boolean {
    return this.#builtIn.some(({ game }) => game.id === id);
  }

  async #read(path: string): Promise<GameEntry> {
    const { readPlugin } = await import("@ballpark/plugin");
    const plugin = readPlugin(await this.#platform.modules.loadGame(path), path);
    const { id } = plugin.game;
    if (this.#isBuiltIn(id))
      throw new PluginError(path, `its id, "${id}", is that of a built-in game. Choose another`);
    const { withBots } = await import("./with-bots.ts");
    return withBots(plugin, path);
  }

  #readAdded(): ListedGame[] {
    const file = this.#platform.store.addedGames;
    try {
      return parseAddedGames(file.read(), (fault) =>
        this.#notices.tell(`${file.path}: ${fault}. That one is skipped.`),
      );
    } catch (error) {
      throw new Error(
        `${file.path}: ${messageOf(error)}. Until that is mended, the file is ignored and left as it is.`,
      );
    }
  }

  #change(isRemoved: (game: ListedGame) => boolean, added?: ListedGame): void {
    const file = this.#platform.store.addedGames;
    this.#readAdded();
    this.#added = undefined;
    try {
      file.update(() => {
        // Another Ballpark, or an editor, may have changed it meanwhile.
        this.#readAdded();
        return withGames(file.read(), isRemoved, added);
      });
    } catch (error) {
      throw new Error(`cannot write ${file.path}: ${messageOf(error)}.`);
    }
  }
}
