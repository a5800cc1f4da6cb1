import { printable } from "@ballpark/ascii-renderer";
import { UsageError } from "@ballpark/platform";
import { listOf } from "@ballpark/play";
import type { Command } from "commander";

// Taken at the start, as the public ones are replaced once a plug-in is loaded.
const write = process.stdout.write.bind(process.stdout);
const { exit } = process;

/** Commander's own errors become wrong calls, each pointing to the help that lists its flags. */
export function throwUsageErrors(command: Command, call: string): void {
  command.exitOverride(({ exitCode }) => exit(exitCode));
  command.configureOutput({
    // Help holds a plug-in's own words.
    writeOut: (text) => write(text.replace(/[^\n]+/g, (line) => printable(line))),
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
