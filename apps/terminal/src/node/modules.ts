import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Bot } from "@ballpark/core";
import type { BotFile, Modules } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { PluginError } from "@ballpark/plugin";
import { findLinesBy } from "@ballpark/plugin/host";
import { botInside, kindOf } from "./bot-files.ts";
import { guardBot } from "./bot-module.ts";
import type { ModuleLog } from "./module-log.ts";
import { entryOf } from "./sources.ts";
import { UserModule } from "./user-module.ts";
import { watchGame } from "./watch-game.ts";

/** No honest module takes this long, and one that waits for ever must not hold the menu up. */
const LOAD_LIMIT_MS = 10_000;
const PROGRAM_ADVICE = 'If it is a program, give its command, as in "exec:python3 bot.py".';

/** Loads the user's own games and bots, from paths that the user gave. */
export class NodeModules implements Modules {
  /** By absolute path. A game that failed to load has no stamp, so it is tried again. */
  readonly #games = new Map<string, { module: UserModule; edition: number; stamp?: string }>();
  readonly #bots = new Map<string, UserModule>();
  #editions = 0;
  readonly #log: ModuleLog;
  readonly #beforeGame: () => void;

  constructor(log: ModuleLog, beforeGame: () => void) {
    this.#log = log;
    this.#beforeGame = beforeGame;
    findLinesBy((error) => this.#gameBehind(error)?.lineOf(error) ?? "");
  }

  resolve(path: string): string {
    return resolve(path);
  }

  async loadGame(path: string): Promise<unknown> {
    const module = new UserModule(path, "game");
    const [key, { stamp }] = [resolve(path), module];
    const last = this.#games.get(key);
    const edition = last && last.stamp !== stamp ? ++this.#editions : (last?.edition ?? 0);
    this.#games.set(key, { module, edition, stamp });
    this.#beforeGame();
    try {
      this.#log.fence();
      return await withinLimit(module.load(edition));
    } catch (error) {
      this.#games.set(key, { module, edition });
      throw new PluginError(path, `it could not be loaded: ${await module.explain(error)}`, error);
    }
  }

  readonly watchGame = watchGame;

  readonly exists = existsSync;

  expectBot(path: string): BotFile {
    const inside =
      existsSync(path) && statSync(path).isDirectory() && !entryOf(path) && botInside(path);
    if (inside) return inside;
    new UserModule(path, "bot");
    return { who: path, kind: kindOf(path) ?? "module" };
  }

  /** Only a worker does this, so the module needs no fence. */
  async loadBot(path: string, isSecret = false, folder?: string): Promise<Bot> {
    const module = new UserModule(path, "bot");
    this.#bots.set(path, module);
    if (folder !== undefined) process.chdir(folder);
    const bot = await module.load().catch(async (error) => {
      if (/\.[cm]?[jt]s$/i.test(module.entry))
        throw new Error(`could not be loaded: ${await module.explain(error)}`);
      throw new Error(`could not be loaded as JavaScript: ${messageOf(error)}. ${PROGRAM_ADVICE}`);
    });
    if (typeof bot === "function")
      return guardBot(bot as Bot, (error) => module.placeOf(error), isSecret);
    throw new Error(
      `needs a default export: ({ state, seat, legal, random }) => input. ${PROGRAM_ADVICE}`,
    );
  }

  /** The bot whose code threw an error. */
  botBehind(error: unknown): UserModule | undefined {
    return [...this.#bots.values()].find((bot) => bot.placeOf(error));
  }

  /** The line of a game that is running beneath this call, as " (./game.mjs:7)". */
  get placeInGame(): string {
    const here = new Error();
    return this.#gameBehind(here)?.placeOf(here) ?? "";
  }

  /** An error that nothing caught, as a game's own if that game's code threw it, say from a timer. */
  blame(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof PluginError) return error;
    const game = this.#gameBehind(error);
    if (!game) return error;
    return new PluginError(game.path, `it threw${game.lineOf(error)}: ${error.message}`, error);
  }

  #gameBehind(error: unknown): UserModule | undefined {
    return [...this.#games.values()].find(({ module }) => module.placeOf(error))?.module;
  }
}

async function withinLimit<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error(`it is still loading after ${LOAD_LIMIT_MS / 1000} seconds`)),
      LOAD_LIMIT_MS,
    );
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
