// The commands that take a game, with that game's options as their flags.

import { DEFAULT_PORT, UsageError } from "@ballpark/platform";
import type { Context, GameEntry, Values } from "@ballpark/play";
import { flagNameOf, isSwitch, joinCode, listOf } from "@ballpark/play";
import { botChoices, moveTimeOption, seatOption } from "@ballpark/play/match";
import { pageUrl } from "@ballpark/play/online";
import type { Option, Options } from "@ballpark/plugin";
import { PluginError } from "@ballpark/plugin";
import { Command, Option as Flag } from "commander";
import type { App } from "./app.ts";
import { addFlags, JSON_FLAG, PLAIN_FLAGS, portFlag } from "./flags.ts";
import { modeChosen, modeFlags } from "./modes.ts";
import { refuseSubcommand, throwUsageErrors } from "./usage.ts";

/** Makes the context of this run, once. */
export type OpenContext = () => Promise<Context>;

type Define = (command: Command, entry: GameEntry, open: OpenContext, app: App) => void;

function ruleOptions({ options }: GameEntry): Options {
  return Object.fromEntries(Object.entries(options).filter(([, { isLocal }]) => !isLocal));
}

/** Games that were written before these flags may have options of the same names, and keep them. */
const YIELDED = ["startTime", "opening", "block", "watch", "opponent", "seat", "frameSkip"];

/** Adds a command's own flags, and then the game's. It throws if the game has a name that is taken. */
function addGameFlags(
  command: Command,
  entry: GameEntry,
  own: Options,
  games: Options,
  required?: readonly string[],
): void {
  const taken = ["help", ...Object.keys(own).filter((name) => !YIELDED.includes(name))];
  for (let above = command.parent; above; above = above.parent)
    taken.push(...above.options.map((option) => option.attributeName()));
  const clash = Object.keys(games).find((name) => taken.includes(name));
  if (clash)
    throw new PluginError(
      entry.path ?? entry.title,
      `options.${clash} clashes with Ballpark's own flag --${flagNameOf(clash)}. Give it another name`,
    );
  addFlags(command, { ...own, ...games }, required);
}

/** Modes are played alone. A command for two knows their flags, so that it can say so. */
function addHiddenModeFlags(command: Command, entry: GameEntry): void {
  for (const name of Object.keys(modeFlags(entry, ({ options }) => options)))
    command.addOption(new Flag(`--${flagNameOf(name)}`).hideHelp());
}

const WATCH: Option = { usage: "load the game again on each save, and play on" };

function addPlayFlags(command: Command, entry: GameEntry): void {
  const { opponentFlag } = entry.extras ?? {};
  const p2 = seatOption(entry, "p2");
  const opponent = opponentFlag
    ? { [opponentFlag]: p2, p2: { ...p2, usage: `the same as --${opponentFlag}` } }
    : { p2 };
  const seats = { p1: seatOption(entry, "p1"), ...opponent };
  const moveTime = moveTimeOption("none");
  addGameFlags(
    command,
    entry,
    { ...seats, moveTime, ...PLAIN_FLAGS, ...(entry.path && { watch: WATCH }) },
    {
      ...entry.options,
      ...modeFlags(entry, ({ options }) => options),
    },
  );
}

/** Reads the flags anew for each version of the game, since they depend on its options. */
async function watch(command: Command, path: string, open: OpenContext): Promise<void> {
  const { parent } = command;
  const args = parent?.args.slice(1) ?? [];
  const plain = args.find((arg) => arg === "--plain" || arg === "--json");
  if (plain) throw new UsageError(`--watch needs a screen. Leave out ${plain}, or --watch.`);
  const valuesFor = (entry: GameEntry): Values => {
    const again = Object.assign(new Command(), { parent });
    addPlayFlags(again, entry);
    throwUsageErrors(again, `ballpark play ${path}`);
    return again.parse(args, { from: "user" }).optsWithGlobals();
  };
  await (await import("./commands/play.ts")).watch(await open(), path, valuesFor);
}

export const definePlay: Define = (command, entry, open) => {
  addPlayFlags(command, entry);
  // It is known, so that it can be refused with a reason.
  if (!entry.path) command.addOption(new Flag("--watch").hideHelp());
  command.action(async () => {
    const flags = command.optsWithGlobals();
    if (flags.watch && !entry.options.watch) {
      if (entry.path) return watch(command, entry.path, open);
      throw new UsageError(
        `${entry.title} is built in. --watch is for a game of your own: see ballpark games new --help.`,
      );
    }
    const values = { ...flags, p2: flags[entry.extras?.opponentFlag ?? "p2"] ?? flags.p2 };
    await (await import("./commands/play.ts")).play(await open(), modeChosen(entry, flags), values);
  });
};

const JOBS: Option = { min: 1, max: 256, usage: "games at once (default: all cores)" };
const MAX_STEPS: Option = {
  min: 1,
  max: 1_000_000_000,
  usage: "call a draw after so many (default: 10000 turns, or 30 minutes of ticks)",
};
const START_TIME: Option = {
  takes: "ms",
  min: 0,
  max: 86_400_000,
  usage: "a bot's allowance for loading, and for work between games (default: 10000)",
};
const OPENING: Option = {
  min: 0,
  max: 1_000_000,
  usage: "random steps before the bots take over (default: 0)",
};

function blockOption(usual: string): Option {
  const usage = `games that one copy of a bot of yours plays (default: ${usual})`;
  return { min: 1, max: 1_000_000_000, usage };
}

const defineSimulate: Define = (command, entry, open, { commands }) => {
  const options: Options = {
    p1: { takes: "bot", usage: botChoices(entry) },
    p2: { takes: "bot", usage: "the same, unless the game is played alone" },
    games: { min: 1, max: 1_000_000_000, usage: "how many (default: 1000)" },
    record: { takes: "folder", usage: "save each game's replay there" },
    sprt: { usage: "swap seats, and stop once it is known whether --p1 is better" },
    elo: { min: 1, max: 1000, usage: "the gain that --sprt looks for (default: 10)" },
    moveTime: moveTimeOption("none"),
    startTime: START_TIME,
    opening: OPENING,
    block: blockOption("all"),
    jobs: JOBS,
    maxSteps: MAX_STEPS,
  };
  addGameFlags(
    command,
    entry,
    { ...options, ...JSON_FLAG },
    { ...ruleOptions(entry), ...modeFlags(entry, ruleOptions) },
    ["p1"],
  );
  command.action(async () =>
    commands.simulate(await open(), modeChosen(entry, command.opts()), command.optsWithGlobals()),
  );
};

const defineTournament: Define = (command, entry, open, { commands }) => {
  const options: Options = {
    games: { min: 1, max: 1_000_000_000, usage: "how many for every two bots (default: 100)" },
    moveTime: moveTimeOption("1000"),
    startTime: START_TIME,
    opening: OPENING,
    block: blockOption("100, then 300, 500..."),
    jobs: JOBS,
    maxSteps: MAX_STEPS,
    out: { takes: "folder", usage: "keep results and replays there, and go on from them" },
  };
  addGameFlags(command, entry, { ...options, ...JSON_FLAG }, ruleOptions(entry));
  addHiddenModeFlags(command, entry);
  command
    .argument("<bots...>", `a folder of bots, or two or more of ${botChoices(entry)}`)
    .action(async (bots) => {
      const flags = command.optsWithGlobals();
      await commands.tournament(await open(), modeChosen(entry, flags), bots, flags);
    });
};

const defineEnv: Define = (command, entry, open, { commands }) => {
  const options: Options = {
    opponent: { takes: "bot", usage: botChoices(entry) },
    seat: { takes: "seat", choices: [1, 2, "alternate", "both"], about: "yours" },
    frameSkip: { min: 1, max: 1000, usage: "ticks for each action, in real time (default: 1)" },
    moveTime: moveTimeOption("none"),
    maxSteps: MAX_STEPS,
  };
  const rules = { ...ruleOptions(entry), ...modeFlags(entry, ruleOptions) };
  addGameFlags(command, entry, options, rules);
  // So that a program can say "off" without knowing the default.
  for (const [name, rule] of Object.entries(rules))
    if (isSwitch(rule) && rule.default !== true)
      command.addOption(new Flag(`--no-${flagNameOf(name)}`).hideHelp());
  command.action(async () =>
    commands.env(await open(), modeChosen(entry, command.opts()), command.optsWithGlobals()),
  );
};

const defineHost: Define = (command, entry, open) => {
  const options: Options = {
    ...portFlag(DEFAULT_PORT),
    listen: { takes: "address", usage: "the address to listen on (default: all)" },
    code: {
      takes: "code",
      parse: joinCode,
      usage: "what the friend must know (default: a new one)",
    },
    watchCode: {
      takes: "code",
      parse: joinCode,
      usage: "what a spectator must know (default: a new one)",
    },
    page: { default: true, usage: "serve the page, so that a friend needs only a browser" },
    url: {
      takes: "address",
      parse: pageUrl,
      usage: "where friends open the page, if a tunnel leads to it",
    },
  };
  addGameFlags(
    command,
    entry,
    { ...options, ...(entry.game.realTime ? {} : PLAIN_FLAGS) },
    ruleOptions(entry),
  );
  // These are known, so that they can be refused with a reason.
  for (const [name, { isCoaching }] of Object.entries(entry.options))
    if (isCoaching) command.addOption(new Flag(`--${flagNameOf(name)}`).hideHelp());
  addHiddenModeFlags(command, entry);
  command.action(async () => {
    const flags = command.optsWithGlobals();
    await (await import("./commands/online.ts")).host(
      await open(),
      modeChosen(entry, flags),
      flags,
    );
  });
};

const GAME_COMMANDS: Readonly<Record<string, readonly [about: string, define: Define]>> = {
  play: ["Play a game, by its id or the path of its module", definePlay],
  simulate: ["Play bot matches without a screen", defineSimulate],
  tournament: ["Rank bots by a round robin", defineTournament],
  env: ["Step many games at once, for training a bot", defineEnv],
  host: ["Wait for a friend to join", defineHost],
};
const FOR_TWO = ["tournament", "host"];
const OTHER_GAMES = ["an added game", "a module such as ./my-game.mjs"];

/** Throws if any command that takes a game could not take this one's options. */
export function expectFreeFlags(
  program: Command,
  app: App,
  entry: GameEntry,
  open: OpenContext,
): void {
  for (const [, define] of Object.values(GAME_COMMANDS))
    define(Object.assign(new Command(), { parent: program }), entry, open, app);
}

/** Each gets a subcommand for every built-in game, and one for a plug-in when the call names it. */
export function addGameCommands(program: Command, app: App, open: OpenContext): void {
  for (const [name, [about, define]] of Object.entries(GAME_COMMANDS)) {
    const parent = program.command(name).description(about).usage("<game> [options]");
    const add = (called: string, entry: GameEntry): void => {
      const hidden = FOR_TWO.includes(name) && entry.players === 1;
      const command = parent.command(called, { hidden }).description(entry.about || entry.title);
      define(command, entry, open, app);
    };
    for (const entry of app.games) add(entry.game.id, entry);
    parent
      .addHelpText("after", `\nThe game may also be ${listOf(OTHER_GAMES)}.`)
      .allowExcessArguments()
      .allowUnknownOption()
      .action(() => refuseSubcommand(parent, "game", undefined, OTHER_GAMES));

    program.hook("preSubcommand", async (_, subcommand) => {
      const game = program.args[1];
      const isKnown = parent.commands.some((command) => command.name() === game);
      if (subcommand !== parent || !game || game.startsWith("-") || isKnown) return;
      try {
        // A path may have spaces, which a subcommand's definition may not.
        add("game", await (await open()).library.open(game));
        parent.commands.at(-1)?.name(game).allowExcessArguments(false);
      } catch (error) {
        const isWatched = name === "play" && program.args.includes("--watch");
        if (!isWatched || !(error instanceof PluginError)) throw error;
        // Its flags are read once it has been mended.
        const command = parent.command("game").name(game).allowUnknownOption();
        command.allowExcessArguments().action(() => watch(command, game, open));
      }
      throwUsageErrors(parent, `ballpark ${name}`);
    });
  }
}
