import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "@ballpark/core";
import { messageOf, UsageError } from "../cli/errors.ts";
import { listOf } from "../cli/values.ts";
import type { GameEntry, Sitter } from "./entry.ts";

export const HUMAN = "human";

type Bots<State, Input extends string> = Pick<
  GameEntry<unknown, State, Input, unknown>,
  "bots" | "describe"
>;

/** A person, a built-in bot or a bot module, as typed after a flag. */
export async function sitterFor<State, Input extends string>(
  entry: Bots<State, Input>,
  text: string,
): Promise<Sitter<State, Input>> {
  return text.trim().toLowerCase() === HUMAN ? { who: HUMAN } : botFor(entry, text, [HUMAN]);
}

export async function botFor<State, Input extends string>(
  entry: Bots<State, Input>,
  text: string,
  otherChoices: readonly string[] = [],
): Promise<{ who: string; bot: Bot<State, Input> }> {
  const name = text.trim().toLowerCase();
  const builtIn = Object.hasOwn(entry.bots, name) && entry.bots[name];
  if (builtIn) return { who: name, bot: builtIn };
  if (!/[/\\]|\.[cm]?[jt]s$/.test(text)) {
    const choices = listOf([
      ...otherChoices,
      ...Object.keys(entry.bots),
      "a module such as ./my-bot.mjs",
    ]);
    throw new UsageError(`there is no bot called '${text}'. Choose ${choices}.`);
  }
  return { who: text, bot: guard(entry, text, await importBot(text)) };
}

async function importBot(path: string): Promise<(view: unknown) => unknown> {
  if (!existsSync(path))
    throw new UsageError(`there is no bot file at ${resolve(path)}. Check the path.`);
  // Standard output may have to hold only JSON, so what a bot logs goes to standard error.
  globalThis.console = new console.Console(process.stderr);
  const module = await import(pathToFileURL(path).href).catch((error) => {
    throw new Error(`the bot ${path} could not be loaded: ${messageOf(error)}`);
  });
  if (typeof module.default === "function") return module.default;
  throw new Error(
    `the bot ${path} needs a default export: ({ state, seat, legal, random }) => input`,
  );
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
    try {
      input = bot({ state: structuredClone(state), seat, legal: [...legal], random });
    } catch (error) {
      throw fault(`threw: ${messageOf(error)}`);
    }
    if (legal.includes(input as Input)) return input as Input;
    if (input instanceof Promise) {
      input.catch(() => {});
      throw fault("returned a promise. A bot must answer at once.");
    }
    const shown =
      typeof input === "object"
        ? `${Array.isArray(input) ? "an array" : input && "an object"}`
        : String(input);
    throw fault(
      `played ${shown.slice(0, 60)}, which is not legal. Legal, as text: ${legal.join(" ")}`,
    );
  };
}
