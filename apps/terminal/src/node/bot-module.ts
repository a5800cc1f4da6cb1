import { inspect } from "node:util";
import type { Bot } from "@ballpark/core";
import { divertOutput } from "./module-log.ts";

/** Any value as its author would write it, so that `"3,1 "` and `[3, 1]` can be told from `"3,1"`. */
function shown(value: unknown): string {
  const text = inspect(value, { depth: 1, breakLength: Infinity });
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** A user's bot sees copies, so it cannot change the match, and its faults are reported as its own. */
export function guardBot(
  bot: (view: unknown) => unknown,
  path: string,
  describe: (state: unknown) => string,
): Bot {
  return ({ state, seat, legal, random }) => {
    const fault = (what: string): Error =>
      new Error(`the bot ${path}, as player ${seat} at ${describe(state)}, ${what}`);
    let input: unknown;
    const restoreOutput = divertOutput();
    try {
      input = bot({ state: structuredClone(state), seat, legal: [...legal], random });
    } catch (error) {
      throw fault(`threw: ${error instanceof Error ? error.message : shown(error)}`);
    } finally {
      restoreOutput();
    }
    if (legal.includes(input as string)) return input as string;
    if (input instanceof Promise) {
      input.catch(() => {});
      throw fault("returned a promise. A bot must answer at once.");
    }
    throw fault(`played ${shown(input)}, which is not legal. Legal, as text: ${legal.join(" ")}`);
  };
}
