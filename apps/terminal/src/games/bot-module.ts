import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { Bot } from "@ballpark/core";
import { messageOf, UsageError } from "../cli/errors.ts";
import type { Bots } from "./bot-loader.ts";
import { divertConsole, divertOutput } from "./bot-log.ts";

/** Loads a user's bot from a path that they typed. */
export async function loadBot<State, Input extends string>(
  entry: Bots<State, Input>,
  path: string,
): Promise<Bot<State, Input>> {
  return guard(entry, path, await importBot(path));
}

async function importBot(path: string): Promise<(view: unknown) => unknown> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`there is no bot file at ${resolve(path)}. Check the path.`);
  divertConsole();
  const restoreOutput = divertOutput();
  const module = await import(pathToFileURL(path).href)
    .catch((error) => {
      throw new Error(`the bot ${path} could not be loaded: ${messageOf(error)}`);
    })
    .finally(restoreOutput);
  if (typeof module.default === "function") return module.default;
  throw new Error(
    `the bot ${path} needs a default export: ({ state, seat, legal, random }) => input`,
  );
}

/** Any value as its author would write it, so that `"3,1 "` and `[3, 1]` can be told from `"3,1"`. */
function shown(value: unknown): string {
  const text = inspect(value, { depth: 1, breakLength: Infinity });
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** A user's bot sees copies, so it cannot change the match, and its faults are reported as its own. */
function guard<State, Input extends string>(
  entry: Bots<State, Input>,
  path: string,
  bot: (view: unknown) => unknown,
): Bot<State, Input> {
  return ({ state, seat, legal, random }) => {
    const fault = (what: string): Error =>
      new Error(`the bot ${path}, as player ${seat} at ${entry.describe(state)}, ${what}`);
    let input: unknown;
    const restoreOutput = divertOutput();
    try {
      input = bot({ state: structuredClone(state), seat, legal: [...legal], random });
    } catch (error) {
      throw fault(`threw: ${error instanceof Error ? error.message : shown(error)}`);
    } finally {
      restoreOutput();
    }
    if (legal.includes(input as Input)) return input as Input;
    if (input instanceof Promise) {
      input.catch(() => {});
      throw fault("returned a promise. A bot must answer at once.");
    }
    throw fault(`played ${shown(input)}, which is not legal. Legal, as text: ${legal.join(" ")}`);
  };
}
