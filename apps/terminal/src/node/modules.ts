import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Bot } from "@ballpark/core";
import type { Modules } from "@ballpark/platform";
import { messageOf, UsageError } from "@ballpark/platform";
import { PluginError } from "@ballpark/plugin";
import { guardBot } from "./bot-module.ts";
import type { ModuleLog } from "./module-log.ts";

/** No honest module takes this long, and one that waits for ever must not hold the menu up. */
const LOAD_LIMIT_MS = 10_000;
const PROGRAM_ADVICE = 'If it is a program, give its command, as in "exec:python3 bot.py".';

/** Loads the user's own games and bots, from paths that the user gave. */
export class NodeModules implements Modules {
  /** The path of each module, as it was given, by its URL. */
  readonly #games = new Map<string, string>();
  readonly #bots = new Map<string, string>();
  readonly #log: ModuleLog;
  readonly #beforeGame: () => void;

  constructor(log: ModuleLog, beforeGame: () => void) {
    this.#log = log;
    this.#beforeGame = beforeGame;
  }

  resolve(path: string): string {
    return resolve(path);
  }

  async loadGame(path: string): Promise<unknown> {
    const url = urlOf(path, "game");
    this.#games.set(url, path);
    this.#beforeGame();
    try {
      this.#log.fence();
      return (await withinLimit(import(url))).default;
    } catch (error) {
      throw new PluginError(path, `it could not be loaded: ${describeFault(error, path)}`, error);
    }
  }

  expectBot(path: string): void {
    urlOf(path, "bot");
  }

  /** Only a worker does this, so the module needs no fence. */
  async loadBot(path: string): Promise<Bot> {
    const url = urlOf(path, "bot");
    this.#bots.set(url, path);
    const { default: bot } = await import(url).catch((error) => {
      if (/\.[cm]?[jt]s$/i.test(path))
        throw new Error(`could not be loaded: ${describeFault(error, path)}`);
      throw new Error(`could not be loaded as JavaScript: ${messageOf(error)}. ${PROGRAM_ADVICE}`);
    });
    if (typeof bot === "function") return guardBot(bot, (error) => placeIn(error, url, path));
    throw new Error(
      `needs a default export: ({ state, seat, legal, random }) => input. ${PROGRAM_ADVICE}`,
    );
  }

  /** The bot whose code threw an error. */
  botBehind(error: unknown): string | undefined {
    return pathBehind(error, this.#bots);
  }

  /** The line of a game that is running beneath this call, as " (./game.mjs:7)". */
  get placeInGame(): string {
    const here = new Error();
    return [...this.#games].map(([url, path]) => placeIn(here, url, path)).find(Boolean) ?? "";
  }

  /** An error that nothing caught, as a game's own if that game's code threw it, say from a timer. */
  blame(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof PluginError) return error;
    const path = pathBehind(error, this.#games);
    return path ? new PluginError(path, `it threw: ${error.message}`, error) : error;
  }
}

function urlOf(path: string, kind: "game" | "bot"): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) {
    const advice = found?.isDirectory() ? "That is a folder." : "Check the path.";
    throw new UsageError(`there is no ${kind} file at ${resolve(path)}. ${advice}`);
  }
  return pathToFileURL(realpathSync(path)).href;
}

function pathBehind(error: unknown, paths: ReadonlyMap<string, string>): string | undefined {
  const stack = error instanceof Error ? error.stack : undefined;
  return [...paths].find(([url]) => stack?.includes(`${url}:`))?.[1];
}

/** The innermost line of a module that an error came through, as " (./bot.mjs:7)". */
function placeIn(error: unknown, url: string, path: string): string {
  const stack = error instanceof Error ? error.stack : undefined;
  // CommonJS names its files by path.
  const after = stack?.split(`${url}:`)[1] ?? stack?.split(`${fileURLToPath(url)}:`)[1];
  return after ? ` (${path}:${Number.parseInt(after, 10)})` : "";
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

/** Node does not tell an importer where a syntax error is. */
function describeFault(error: unknown, path: string): string {
  if (!(error instanceof SyntaxError)) return messageOf(error);
  return `${error.name}: ${error.message}. Run it with "node ${path}" to see the line`;
}
