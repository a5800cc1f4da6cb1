import { inspect } from "node:util";
import { printable } from "@ballpark/ascii-renderer";
import type { Bot, BotView } from "@ballpark/core";

/** Any value as its author would write it, so that `"3,1 "` and `[3, 1]` can be told from `"3,1"`. */
function shown(value: unknown): string {
  const text = inspect(value, { depth: 1, breakLength: Infinity });
  return printable(text, 60, "...");
}

export function thrownText(error: unknown): string {
  return error instanceof Error ? error.message : shown(error);
}

/** A user's function as a bot that gives a legal input, or throws the cause. */
export function guardBot(
  bot: (view: BotView) => unknown,
  placeOf: (error: unknown) => string,
  isSecret: boolean,
): Bot {
  return ({ state, seat, legal, random }) => {
    let input: unknown;
    try {
      input = bot({ state, seat, legal: [...legal], random });
    } catch (error) {
      throw new Error(`threw: ${thrownText(error)}${placeOf(error)}`);
    }
    if (legal.includes(input as string)) return input as string;
    if (input instanceof Promise) {
      input.catch(() => {});
      throw new Error("returned a promise. A bot must answer at once.");
    }
    const choices = isSecret ? "" : `. Legal, as text: ${legal.join(" ")}`;
    throw new Error(`played ${shown(input)}, which is not legal${choices}`);
  };
}
