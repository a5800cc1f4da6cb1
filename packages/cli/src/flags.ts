// Options that are declared as data, as Commander's flags.

import { UsageError } from "@ballpark/platform";
import type { Parser } from "@ballpark/play";
import { flagNameOf, isSwitch, parserOf, usageOf } from "@ballpark/play";
import type { Options } from "@ballpark/plugin";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Commander adds the flag's name to the message of its own kind of error. */
function argument<T>(parse: Parser<T>): Parser<T> {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof UsageError || error instanceof RangeError
        ? new InvalidArgumentError(error.message)
        : error;
    }
  };
}

export function addFlags(
  command: Command,
  options: Options,
  required: readonly string[] = [],
): void {
  for (const [name, option] of Object.entries(options)) {
    const flag = flagNameOf(name);
    if (isSwitch(option)) {
      command.option(`--${flag}`, usageOf(option));
      if (option.default === true) command.option(`--no-${flag}`, `turn --${flag} off`);
    } else {
      const takes = option.takes ?? (option.min === undefined ? "choice" : "n");
      command.addOption(
        new Option(`--${flag} <${takes}>`, usageOf(option))
          .argParser(argument(parserOf(option)))
          .makeOptionMandatory(required.includes(name)),
      );
    }
  }
}

export const PLAIN_FLAGS: Options = {
  plain: { usage: "play in lines of text" },
  json: { usage: "plain play, with a line of JSON for each action" },
};

export const JSON_FLAG: Options = { json: { usage: "print JSON" } };

export const GAME_FLAG: Options = {
  game: { takes: "path", usage: "a game's module, if it has not been added" },
};

export function portFlag(usual: number): Options {
  const usage = `where to listen; 0 for any free port (default: ${usual})`;
  return { port: { min: 0, max: 65_535, usage } };
}
