import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { GAMES } from "../games/list.ts";
import { CONTROLS, LOOKS } from "../settings.ts";
import { UsageError } from "./errors.ts";
import { oneOf } from "./values.ts";

/** The command line. Each command is loaded when it is called, so that `--help` stays quick. */
export function createProgram(): Command {
  const program = new Command("ballpark")
    .description("Two ball games for the terminal. With no command, it opens the menu.")
    .version(manifest.version)
    .option("--name <text>", "your name")
    .option("--name2 <text>", "the second player's name")
    .option("--student-number <text>", "shown on Pong's help screen")
    .option("--seed <text>", "the same seed gives the same luck")
    .option("--ascii", "print only ASCII")
    .option("--look <name>", LOOKS.join(", "), oneOf(LOOKS))
    .option("--reduced-motion", "no trails, sparks, slides or demo")
    .option("--controls <scheme>", `Pong's paddle: ${CONTROLS.join(", ")}`, oneOf(CONTROLS))
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (message) => {
        const cause = message.replace(/^error: /, "").trim();
        throw new UsageError(`${cause}${/[.)]$/.test(cause) ? "" : "."} See ballpark --help.`);
      },
    });

  for (const entry of GAMES) {
    const command = program.command(entry.game.id).description(entry.blurb);
    entry.addPlayOptions(command);
    entry.addRuleOptions(command);
    command.action(async () => {
      const { play } = await import("../commands/play.ts");
      await play(entry, command.optsWithGlobals());
    });
  }

  program.allowExcessArguments().action(async () => {
    const [stray] = program.args;
    if (stray !== undefined) {
      const names = program.commands.map((command) => command.name()).join(", ");
      throw new UsageError(`unknown command '${stray}'. The commands are: ${names}.`);
    }
    const { openMenu } = await import("../commands/play.ts");
    await openMenu(program.opts());
  });
  return program;
}
