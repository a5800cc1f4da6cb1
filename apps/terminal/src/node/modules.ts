import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "@ballpark/core";
import { messageOf, UsageError } from "@ballpark/play/errors.ts";
import type { Modules } from "@ballpark/play/platform/platform.ts";
import { PluginError } from "@ballpark/plugin";
import { guardBot } from "./bot-module.ts";
import { divertConsole, divertOutput } from "./module-log.ts";

/** No honest module takes this long, and one that waits for ever must not hold the menu up. */
const LOAD_LIMIT_MS = 10_000;

/** Loads the user's own games and bots, from paths that the user gave. */
export class NodeModules implements Modules {
  /** The path of each game's module, as it was given, by its URL. */
  readonly #games = new Map<string, string>();

  resolve(path: string): string {
    return resolve(path);
  }

  async loadGame(path: string): Promise<unknown> {
    const url = urlOf(path, "game");
    this.#games.set(url, path);
    try {
      return await withinLimit(importQuietly(url));
    } catch (error) {
      throw new PluginError(path, `it could not be loaded: ${describeFault(error)}`, error);
    }
  }

  async loadBot(path: string, describe: (state: unknown) => string): Promise<Bot> {
    const bot = await importQuietly(urlOf(path, "bot")).catch((error) => {
      throw new Error(`the bot ${path} could not be loaded: ${messageOf(error)}`);
    });
    if (typeof bot === "function")
      return guardBot(bot as (view: unknown) => unknown, path, describe);
    throw new Error(
      `the bot ${path} needs a default export: ({ state, seat, legal, random }) => input`,
    );
  }

  /** An error that nothing caught, as a game's own if that game's code threw it, say from a timer. */
  blame(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof PluginError) return error;
    const [, path] = [...this.#games].find(([url]) => error.stack?.includes(`${url}:`)) ?? [];
    return path ? new PluginError(path, `it threw: ${error.message}`, error) : error;
  }
}

function urlOf(path: string, kind: "game" | "bot"): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`there is no ${kind} file at ${resolve(path)}. Check the path.`);
  return pathToFileURL(realpathSync(path)).href;
}

/** While it loads, a module can neither print over a screen or into JSON, nor end the program. */
async function importQuietly(url: string): Promise<unknown> {
  divertConsole();
  const restoreOutput = divertOutput();
  const { exit } = process;
  process.exit = () => {
    throw new Error("it called process.exit");
  };
  try {
    return (await import(url)).default;
  } finally {
    restoreOutput();
    process.exit = exit;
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

function describeFault(error: unknown): string {
  return error instanceof SyntaxError ? `${error.name}: ${error.message}` : messageOf(error);
}
