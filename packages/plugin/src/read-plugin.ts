import { printable } from "@ballpark/ascii-renderer";
import { type Bot, configParser, defineGame, type Game, randomBot } from "@ballpark/core";
import { guardFields, guardOption } from "./guard-fields.ts";
import { guardPresentation } from "./guard-presentation.ts";
import { guardRules } from "./guard-rules.ts";
import { keyNamed, keyOf } from "./key-names.ts";
import { fieldOf, type Options } from "./option.ts";
import type { CompletePlugin, KeysOf, Plugin } from "./plugin.ts";
import { blaming, PluginError, shown } from "./plugin-error.ts";
import { quickRules } from "./quick-rules.ts";
import { whyNoPlugin } from "./shape.ts";
import { configForTwo } from "./survey.ts";
import { secretParts } from "./viewer.ts";

const RULES = [
  ...["id", "rulesVersion", "realTime", "stepsPerSecond", "resignable", "parseConfig", "start"],
  ...["seats", "legal", "calls", "dueCall", "needsRoll", "step", "winner", "rematch", "score"],
  ...["fingerprint", "view", "viewEvent", "imagine"],
  ...["inputs", "mirroredInputs", "observe", "bounds", "isCutOff"],
];

/**
 * Checks a module's default export against the contract, and fills in its defaults. This, and every
 * function of the result, throws a {@link PluginError} that names `source` when the module is at fault.
 */
export function readPlugin(exported: unknown, source: string): CompletePlugin {
  const problem = blaming(source, "the default export", () => whyNoPlugin(exported));
  if (problem) throw new PluginError(source, problem);
  const plugin = exported as Plugin;
  const { players, isEndless } = plugin;
  const rules = rulesOf(plugin);
  const game = guardRules(rules, source);
  const [keys, keys2] = [keysOf(plugin.keys, game.id), keysOf(plugin.keys2, game.id)];
  const bound = [keys, game.realTime ? keys2 : {}].flatMap((set) =>
    Object.values(set ?? {}).map(keyOf),
  );
  const doubled = bound.find((key, index) => bound.indexOf(key) !== index);
  if (doubled) throw new PluginError(source, `the key ${shown(doubled)} is given to two inputs`);
  const bots = Object.entries(plugin.bots ?? {}).map(
    ([name, bot]) => [name.toLowerCase(), guardBot(bot, name, source, game)] as const,
  );
  const optionsIn = (field: "options" | "playerOptions"): Options =>
    mapValues(plugin[field] ?? {}, (option, name) =>
      guardOption(option, `${field}.${name}`, source),
    );
  const complete: CompletePlugin = {
    ...guardFields(plugin, source),
    ...guardPresentation(plugin, source),
    game,
    ...quickRules(rules, game, source),
    keys,
    keys2,
    players,
    isEndless,
    secrets: plugin.secrets ?? (ignoresSeat(plugin.draw) ? false : undefined),
    title: printable(plugin.title ?? "", 32, "...").trim() || game.id,
    about: printable(plugin.about ?? ""),
    bots: { random: randomBot, ...Object.fromEntries(bots) },
    options: optionsIn("options"),
    playerOptions: optionsIn("playerOptions"),
  };
  // A config also comes from files and peers, and the options alone cannot check one of these.
  const makesConfig =
    plugin.configFor || Object.values(complete.options).some(({ parse }) => parse);
  if (makesConfig && !plugin.game.parseConfig)
    throw new PluginError(source, "configFor, or an option's parse, needs game.parseConfig");
  if (plugin.fitTo && !plugin.game.parseConfig)
    throw new PluginError(source, "fitTo needs game.parseConfig");
  if ((game.viewEvent || game.imagine) && !game.view)
    throw new PluginError(source, "game.viewEvent and game.imagine need game.view");
  const sorted = (inputs: readonly string[] = []): string => JSON.stringify([...inputs].sort());
  if (game.mirroredInputs && sorted(game.mirroredInputs) !== sorted(game.inputs))
    throw new PluginError(source, "game.mirroredInputs must be game.inputs in another order");
  try {
    game.parseConfig(configForTwo(complete));
  } catch (error) {
    if (error instanceof PluginError) throw error;
    throw new PluginError(source, `parseConfig refuses the default options: ${error}`, error);
  }
  return game.view ? { ...complete, ...secretParts(complete) } : complete;
}

/** Most games write `draw({ cells, state })`, and need not be played to find that out. */
function ignoresSeat(draw: Plugin["draw"]): boolean {
  const taken = /^[\w\s]*\(\s*(\{[\w\s,:{}]*\}\s*)?\)/.exec(String(draw));
  return taken !== null && !/\bseat\b/.test(taken[0]) && !/arguments|\[native/.test(String(draw));
}

/** Methods are bound, so that rules may be a class and may use `this`. */
function rulesOf({ game, options = {} }: Plugin): Game {
  const given = RULES.flatMap((name) => {
    const part: unknown = game[name as keyof Game];
    if (part === undefined) return [];
    return [[name, typeof part === "function" ? part.bind(game) : part] as const];
  });
  const parseConfig = configParser(mapValues(options, fieldOf));
  return defineGame({ parseConfig, ...Object.fromEntries(given) } as Plugin["game"]);
}

/** A module's names in the settings start with its id, so that it cannot take another game's. */
function keysOf(written: KeysOf | undefined, id: string): KeysOf | undefined {
  return (
    written &&
    mapValues(written, (given) => {
      if (typeof given !== "object") return keyNamed(given ?? "");
      const { key, label, savedAs } = given;
      return { key: keyNamed(key), label, savedAs: savedAs && `${id}.${savedAs}` };
    })
  );
}

function guardBot(bot: Bot, name: string, source: string, game: Game): Bot {
  return (view) => {
    const input = blaming(source, `the bot ${name}`, () =>
      bot({ ...view, legal: [...view.legal] }),
    );
    if (view.legal.includes(input)) return input;
    // Its opponent may read this, and what is legal may be its hand.
    const legal = game.view ? "" : `. Legal: ${view.legal.join(" ")}`;
    throw new PluginError(
      source,
      `the bot ${name} played ${shown(input)}, which is not legal${legal}`,
    );
  };
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, change(value, name)]),
  );
}
