import { printable } from "@ballpark/ascii-renderer";
import { type Bot, configParser, defineGame, type Game, randomBot } from "@ballpark/core";
import { guardRules } from "./guard-rules.ts";
import { keyNamed } from "./key-names.ts";
import { fieldOf } from "./option.ts";
import type { CompletePlugin, KeysOf, Plugin } from "./plugin.ts";
import { blaming, PluginError, shown } from "./plugin-error.ts";
import { whyNoPlugin } from "./shape.ts";

const RULES = [
  ...["id", "rulesVersion", "realTime", "stepsPerSecond", "resignable", "parseConfig", "start"],
  ...["seats", "legal", "calls", "dueCall", "needsRoll", "step", "winner", "rematch", "score"],
  "fingerprint",
];

/**
 * Checks a module's default export against the contract, and fills in its defaults. This, and every
 * function of the result, throws a {@link PluginError} that names `source` when the module is at fault.
 */
export function readPlugin(exported: unknown, source: string): CompletePlugin {
  const problem = blaming(source, "the default export", () => whyNoPlugin(exported));
  if (problem) throw new PluginError(source, problem);
  const plugin = exported as Plugin;
  const { help, held, size, players, options = {} } = plugin;
  const game = guardRules(rulesOf(plugin), source);
  const [keys, keys2] = [keysOf(plugin.keys), keysOf(plugin.keys2)];
  const bound = [keys, game.realTime ? keys2 : {}].flatMap((set) => Object.values(set ?? {}));
  const doubled = bound.find((key, index) => bound.indexOf(key) !== index);
  if (doubled) throw new PluginError(source, `the key ${shown(doubled)} is given to two inputs`);
  try {
    game.parseConfig(mapValues(options, (option) => fieldOf(option).fallback));
  } catch (error) {
    throw new PluginError(source, `parseConfig refuses the default options: ${error}`, error);
  }

  const inWords = (part: string, run: () => unknown): string | undefined => {
    const words = blaming(source, part, run) ?? undefined;
    if (words === undefined || typeof words === "string") return words;
    throw new PluginError(source, `${part} must return text, not ${shown(words)}`);
  };
  const bots = Object.entries(plugin.bots ?? {}).map(
    ([name, bot]) => [name.toLowerCase(), guardBot(bot, name, source)] as const,
  );
  return {
    ...{ game, keys, keys2, help, held, size, players, options },
    title: printable(plugin.title ?? "", 32, "...").trim() || game.id,
    about: printable(plugin.about ?? ""),
    bots: { random: randomBot, ...Object.fromEntries(bots) },
    draw: (frame) => blaming(source, "draw", () => plugin.draw(frame)),
    commentary:
      plugin.commentary &&
      ((event, names) => inWords("commentary", () => plugin.commentary?.(event, names))),
    describe:
      plugin.describe && ((state) => inWords("describe", () => plugin.describe?.(state)) ?? ""),
  };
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

function keysOf(written: KeysOf | undefined): KeysOf | undefined {
  return written && mapValues(written, (key) => keyNamed(key ?? ""));
}

function guardBot(bot: Bot, name: string, source: string): Bot {
  return (view) => {
    const input = blaming(source, `the bot ${name}`, () =>
      bot({ ...view, legal: [...view.legal] }),
    );
    if (view.legal.includes(input)) return input;
    throw new PluginError(
      source,
      `the bot ${name} played ${shown(input)}, which is not legal. Legal: ${view.legal.join(" ")}`,
    );
  };
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}
