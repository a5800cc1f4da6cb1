import type { Platform, Printer } from "@ballpark/platform";
import { UsageError, WEB_PORT } from "@ballpark/platform";
import type { CommandCall, CommandExtras, Context } from "@ballpark/play";
import { joinCode, settingOptions, shortText } from "@ballpark/play";
import { type LinkPurpose, visitOf } from "@ballpark/play/online";
import { Command } from "commander";
import type { App } from "./app.ts";
import { addFlags, GAME_FLAG, JSON_FLAG, PLAIN_FLAGS, portFlag } from "./flags.ts";
import type { OpenContext } from "./game-commands.ts";
import { addGameCommands, definePlay, expectFreeFlags } from "./game-commands.ts";
import { refuseSubcommand, throwUsageErrors } from "./usage.ts";

/** The command line. Each command is loaded when it is called, so that `--help` stays quick. */
export function createProgram(
  app: App,
  printer: Printer,
  loadPlatform: () => Promise<Platform>,
): Command {
  const { games } = app;
  const program = new Command("ballpark")
    .description(
      "Two ball games for the terminal, and any of your own. With no command, it opens the menu.",
    )
    .version(app.version)
    .configureHelp({ showGlobalOptions: true });
  addFlags(program, {
    ...settingOptions(games),
    seed: { takes: "text", parse: shortText, usage: "the same seed gives the same luck" },
  });
  program.on("option:ascii", () => {
    printer.isAsciiOnly = true;
  });

  let context: Promise<Context> | undefined;
  const open: OpenContext = () => {
    context ??= Promise.all([import("@ballpark/play/context"), loadPlatform()]).then(
      ([{ createContext }, platform]) => createContext(platform, games, program.opts()),
    );
    return context;
  };

  const modes = games.flatMap((entry) => Object.values(entry.extras?.modes ?? {}));
  for (const entry of games.filter((each) => !modes.includes(each)))
    definePlay(program.command(entry.game.id).description(entry.about), entry, open, app);
  for (const entry of games) addOwnCommands(program, { entry, printer, open });
  addGameCommands(program, app, open);
  addVisitCommand(program, open, "join", "Join a friend's game");
  addVisitCommand(program, open, "watch", "Watch a friend's game");
  addWebCommand(program, app, open);
  addStorageCommands(program, app, open);
  addLibraryCommands(program, app, open);
  addHelpCommand(program);
  throwUsageErrors(program, "ballpark");

  program.allowExcessArguments().action(async () => {
    if (program.args.length > 0) refuseSubcommand(program, "command");
    await (await import("./commands/play.ts")).openMenu(await open(), program.opts());
  });
  return program;
}

function addOwnCommands(program: Command, call: CommandCall): void {
  const extras: CommandExtras | undefined = call.entry.extras;
  for (const [name, own] of Object.entries(extras?.commands ?? {})) {
    const command = program.command(name).description(own.about);
    const { name: word, about, isOptional } = own.argument ?? {};
    if (word) command.argument(isOptional ? `[${word}]` : `<${word}>`, about);
    addFlags(command, own.options, own.required);
    command.action(() => {
      const given = word ? { [word]: command.args[0] } : {};
      return own.run({ ...command.optsWithGlobals(), ...given }, call);
    });
  }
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

function addVisitCommand(
  program: Command,
  open: OpenContext,
  name: LinkPurpose,
  about: string,
): void {
  const visit = program
    .command(name)
    .description(about)
    .argument("<link>", "the host's link, or its HOST:PORT with --code")
    .action(async (text) => {
      const flags = visit.optsWithGlobals();
      const { address, code } = visitOf(text, name, flags.code);
      if (!code) throw new UsageError("Give the code that is on the host's screen, with --code.");
      await (await import("./commands/online.ts"))[name](await open(), address, {
        ...flags,
        code,
      });
    });
  const code = {
    takes: "code",
    parse: joinCode,
    usage: "as on the host's screen, if no link has it",
  };
  addFlags(visit, { code, ...PLAIN_FLAGS, ...GAME_FLAG });
}

function addWebCommand(program: Command, app: App, open: OpenContext): void {
  const web = program
    .command("web")
    .description("Play in a browser on this machine")
    .action(async (flags) => app.commands.web(await open(), flags));
  const game = { takes: "path", usage: "the page is for this game of yours" };
  addFlags(web, { ...portFlag(WEB_PORT), game });
}

function addStorageCommands(program: Command, app: App, open: OpenContext): void {
  const replay = program
    .command("replay")
    .description("Watch, check or export a game")
    .argument("[file]", "a replay (default: the latest game)")
    .action(async (file) =>
      (await import("./commands/replay.ts")).replay(await open(), app, file, replay.opts()),
    );
  addFlags(replay, {
    verify: { usage: "re-simulate it against its checksums" },
    export: { takes: "out", usage: "write it as a page (.html), or as asciicast v2 (.cast)" },
    force: { usage: "let --export replace a file that is not one of Ballpark's exports" },
    ...GAME_FLAG,
  });
  const resume = program
    .command("resume")
    .description("Go on with the latest unfinished game")
    .action(async (flags) => (await import("./commands/resume.ts")).resume(await open(), flags));
  addFlags(resume, {
    p1: { takes: "bot", usage: "the bot of yours that was Player 1; any other starts a new game" },
    p2: { takes: "bot", usage: "the same for Player 2" },
    ...PLAIN_FLAGS,
    ...GAME_FLAG,
  });
  const scores = program
    .command("scores")
    .description("High scores and results")
    .action(async (flags) => (await import("./commands/scores.ts")).scores(await open(), flags));
  addFlags(scores, JSON_FLAG);
}

function addLibraryCommands(program: Command, app: App, open: OpenContext): void {
  const commands = () => import("./commands/games.ts");
  const games = program.command("games").description("List, start, add, remove or check games");
  addFlags(games, JSON_FLAG);
  games
    .command("new <folder>")
    .description("Start a game of your own, in TypeScript")
    .action(async (folder) => app.commands.newGame(await open(), folder, games.opts()));
  for (const [name, what, about] of [
    ["add", "path", "Put a game's module in the menu for good"],
    ["remove", "id", "Take a game out of the menu, and keep its replays"],
    ["check", "path", "Play random matches, and say what breaks the contract"],
  ] as const) {
    games
      .command(`${name} <${what}>`)
      .description(about)
      .action(async (text) => {
        const context = await open();
        const { library } = context;
        if (name !== "remove")
          expectFreeFlags(
            program,
            app,
            await library[name === "add" ? "load" : "open"](text),
            open,
          );
        await (await commands())[name](context, text, games.opts());
      });
  }
  games
    .command("export <path> <out>")
    .description("Write a game as one page (.html) that plays offline, or as one module (.mjs)")
    .option("--force", "replace a file that is not one of Ballpark's exports")
    .action(async (name, out, flags) => {
      const { exportGame } = await import("./commands/export.ts");
      await exportGame(await open(), app, name, out, { ...games.opts(), ...flags });
    });
  games.allowExcessArguments().action(async (flags) => {
    if (games.args.length > 0) refuseSubcommand(games, "command");
    await (await commands()).list(await open(), flags);
  });
}
