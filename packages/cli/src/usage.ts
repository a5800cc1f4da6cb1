import { printable } from "@ballpark/ascii-renderer";
import { UsageError } from "@ballpark/platform/errors.ts";
import { listOf } from "@ballpark/play/format.ts";
import type { Command } from "commander";

/** Commander's own errors become wrong calls, each pointing to the help that lists its flags. */
export function throwUsageErrors(command: Command, call: string): void {
  command.configureOutput({
    // Help holds a plug-in's own words.
    writeOut: (text) => process.stdout.write(text.replace(/[^\n]+/g, (line) => printable(line))),
    outputError: (message) => {
      const cause = message.replace(/^error: /, "").trim();
      throw new UsageError(`${cause}${/[.)]$/.test(cause) ? "" : "."} See ${call} --help.`);
    },
  });
  for (const child of command.commands) throwUsageErrors(child, `${call} ${child.name()}`);
}

export function refuseSubcommand(
  parent: Command,
  noun: string,
  stray: string | undefined = parent.args[0],
  others: readonly string[] = [],
): never {
  const cause =
    stray === undefined || stray.startsWith("-")
      ? `name the ${noun} first`
      : `unknown ${noun} '${stray}'`;
  const visible = parent.createHelp().visibleCommands(parent);
  const offered = parent.commands.filter((command) => visible.includes(command));
  const choices = [...offered.map((command) => command.name()), ...others];
  throw new UsageError(`${cause}. Choose ${listOf(choices)}.`);
}
