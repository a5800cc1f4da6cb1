import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { AnyEntry } from "../games/entry.ts";
import { GAMES } from "../games/list.ts";
import { DEFAULT_PORT } from "../net/address.ts";
import { CONTROLS, LOOKS } from "../settings.ts";
import { UsageError } from "./errors.ts";
import { printOnlyAscii } from "./output.ts";
import { address, joinCode, listOf, oneOf, shortText, wholeNumber } from "./values.ts";

/** The command line. Each command is loaded when it is called, so that `--help` stays quick. */
export function createProgram(): Command {
  const program = new Command("ballpark")
    .description("Two ball games for the terminal. With no command, it opens the menu.")
    .version(manifest.version)
    .option("--name <text>", "your name")
    .option("--name2 <text>", "the second player's name")
    .option("--student-number <text>", "shown on Pong's help screen")
    .option("--seed <text>", "the same seed gives the same luck", shortText)
    .option("--ascii", "print only ASCII")
    .option("--look <name>", LOOKS.join(", "), oneOf(LOOKS))
    .option("--reduced-motion", "no trails, sparks, slides or demo")
    .option("--controls <scheme>", `Pong's paddle: ${CONTROLS.join(", ")}`, oneOf(CONTROLS))
    .configureHelp({ showGlobalOptions: true });

  program.hook("preAction", () => (program.opts().ascii ? printOnlyAscii() : undefined));

  for (const entry of GAMES) addPlayCommand(program, entry);
  for (const entry of GAMES) entry.addCommands?.(program);
  addSimulateCommand(program);
  addStorageCommands(program);
  addNetworkCommands(program);

  addHelpCommand(program);
  throwUsageErrors(program, "ballpark");

  program.allowExcessArguments().action(async () => {
    if (program.args.length > 0) refuseSubcommand(program, "command");
    await (await import("../commands/play.ts")).openMenu(program.opts());
  });
  return program;
}

/** Commander's own errors become wrong calls, each pointing to the help that lists its flags. */
function throwUsageErrors(command: Command, call: string): void {
  command.configureOutput({
    outputError: (message) => {
      const cause = message.replace(/^error: /, "").trim();
      throw new UsageError(`${cause}${/[.)]$/.test(cause) ? "" : "."} See ${call} --help.`);
    },
  });
  for (const child of command.commands) throwUsageErrors(child, `${call} ${child.name()}`);
}

function addHelpCommand(program: Command): void {
  program
    .command("help [command]")
    .description("Show a command's flags")
    .action((name: string | undefined) => {
      const command =
        name === undefined ? program : program.commands.find((each) => each.name() === name);
      if (!command) refuseSubcommand(program, "command", name);
      command.outputHelp();
    });
}

function addPlayCommand(program: Command, entry: AnyEntry): void {
  const command = program.command(entry.game.id).description(entry.blurb);
  entry.addPlayOptions(command);
  entry.addRuleOptions(command);
  if (entry.plain) addPlainOptions(command);
  command.action(async () =>
    (await import("../commands/play.ts")).play(entry, command.optsWithGlobals()),
  );
}

function addPlainOptions(command: Command): void {
  command
    .option("--plain", "play in lines of text")
    .option("--json", "plain play, with a line of JSON for each action");
}

function addSimulateCommand(program: Command): void {
  forEachGame(
    program.command("simulate").description("Play bot matches without a screen"),
    (command, entry) => {
      command
        .requiredOption("--p1 <bot>", `${Object.keys(entry.bots).join(", ")} or a bot module`)
        .requiredOption("--p2 <bot>", "the same")
        .option("--games <n>", "how many", wholeNumber(1, 1_000_000_000), 1000)
        .option("--record <folder>", "save each game's replay there")
        .option("--json", "print JSON")
        .action(async () =>
          (await import("../commands/simulate.ts")).simulate(entry, command.optsWithGlobals()),
        );
    },
  );
}

function addStorageCommands(program: Command): void {
  program
    .command("replay")
    .description("Watch, check or export a game")
    .argument("[file]", "a replay (default: the latest game)")
    .option("--verify", "re-simulate it against its checksums")
    .option("--export <out.cast>", "write it as asciicast v2")
    .action(async (file, _, command) =>
      (await import("../commands/replay.ts")).replay(file, command.optsWithGlobals()),
    );
  const resume = program
    .command("resume")
    .description("Go on with the latest unfinished game")
    .action(async (_, command) =>
      (await import("../commands/resume.ts")).resume(command.optsWithGlobals()),
    );
  addPlainOptions(resume);
  program
    .command("scores")
    .description("High scores and results")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("../commands/scores.ts")).scores(flags));
}

function addNetworkCommands(program: Command): void {
  forEachGame(
    program.command("host").description("Wait for a friend to join"),
    (command, entry) => {
      command
        .option(
          "--port <n>",
          `where to listen; 0 for any free port (default: ${DEFAULT_PORT})`,
          wholeNumber(0, 65_535),
        )
        .option("--listen <address>", "the address to listen on (default: all)")
        .option("--code <code>", "what the friend must know (default: a new one)", joinCode)
        .addOption(new Option("--coach").hideHelp())
        .action(async () =>
          (await import("../commands/online.ts")).host(entry, command.optsWithGlobals()),
        );
      if (entry.plain) addPlainOptions(command);
    },
  );
  const join = program
    .command("join")
    .description("Join a friend's game")
    .argument("<host:port>", "as on the host's screen", address)
    .requiredOption("--code <code>", "as on the host's screen", joinCode)
    .action(async (where, _, command) =>
      (await import("../commands/online.ts")).join(where, command.optsWithGlobals()),
    );
  addPlainOptions(join);
}

/** Gives a command one subcommand for each game, with that game's rule options. */
function forEachGame(parent: Command, define: (command: Command, entry: AnyEntry) => void): void {
  for (const entry of GAMES) {
    const command = parent.command(entry.game.id).description(entry.blurb);
    define(command, entry);
    entry.addRuleOptions(command);
  }
  parent
    .allowExcessArguments()
    .allowUnknownOption()
    .action(() => refuseSubcommand(parent, "game"));
}

function refuseSubcommand(
  parent: Command,
  noun: string,
  stray: string | undefined = parent.args[0],
): never {
  const cause =
    stray === undefined || stray.startsWith("-")
      ? `name the ${noun} first`
      : `unknown ${noun} '${stray}'`;
  throw new UsageError(
    `${cause}. Choose ${listOf(parent.commands.map((command) => command.name()))}.`,
  );
}
