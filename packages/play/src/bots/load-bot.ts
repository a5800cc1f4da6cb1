// The one loader of a user's JavaScript bot. Where there are processes, only a worker calls it.
import type { Bot } from "@ballpark/core";
import type { Modules } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { Random, SystemTime } from "@ballpark/rng-clock";
import { botIn } from "./search-steps.ts";

/** Where a bot is: in a module of its own, or by its name in a game's. */
export interface BotSource {
  readonly path: string;
  readonly name?: string;
  /** A module's working directory. */
  readonly folder?: string | undefined;
  /** After so long, Ballpark's `search` answers with what it has found. */
  readonly thinkingMs?: number | undefined;
  /** For what it draws from `Math.random` as it loads. */
  readonly seed?: string | undefined;
  /** Whether its faults must not tell its legal inputs. */
  readonly isSecret?: boolean | undefined;
}

const unseeded = Math.random;
let draw = unseeded;

/**
 * The bot throws the cause of any fault. `Math.random` follows the seed as it loads, and then a twin
 * of each stream that it is handed.
 */
export async function loadBot(modules: Modules, source: BotSource): Promise<Bot> {
  const { name, seed } = source;
  Math.random = () => draw();
  if (seed !== undefined) draw = drawsOf(seed);
  const loading =
    name === undefined ? moduleBot(modules, source) : pluginBot(modules, source, name);
  const bot = await loading.finally(() => {
    draw = unseeded;
  });
  // By seat. A WeakMap by stream would cost the garbage collector more than a quick bot takes.
  const twins: { readonly of: Random; readonly draw: () => number }[] = [];
  return (view) => {
    const { seat, random } = view;
    if (twins[seat]?.of !== random) twins[seat] = { of: random, draw: drawsOf(random.save()) };
    draw = twins[seat].draw;
    try {
      return bot(view);
    } finally {
      draw = unseeded;
    }
  };
}

async function moduleBot(modules: Modules, { path, isSecret, folder }: BotSource): Promise<Bot> {
  const bot = await modules.loadBot(path, isSecret, folder);
  return ({ state, seat, legal, random }) => bot({ state: copyOf(state), seat, legal, random });
}

async function pluginBot(modules: Modules, source: BotSource, name: string): Promise<Bot> {
  const failing = (error: unknown): never => {
    throw new Error(`failed: ${messageOf(error)}`);
  };
  const { readEntry } = await import("../games/with-bots.ts");
  const entry = await readEntry(modules, source.path).catch(failing);
  const ms = name === "search" && source.thinkingMs;
  const hurried = ms && entry.searchWith?.({ limit: { ms, time: new SystemTime() } });
  const bot = hurried || (botIn(entry, name) as Bot);
  return (view) => {
    try {
      return bot(view);
    } catch (error) {
      return failing(error);
    }
  };
}

/** Most bots never draw, so the stream is made late. */
function drawsOf(seed: string | readonly number[]): () => number {
  let random: Random | undefined;
  return () => {
    random ??= new Random(`${seed}`, "Math.random");
    return random.float();
  };
}

/** A state is plain data, for which this is several times as fast as `structuredClone` or JSON. */
function copyOf<T>(value: T): T {
  if (Array.isArray(value)) {
    const list = value.slice();
    for (let i = 0; i < list.length; i++) if (isObject(list[i])) list[i] = copyOf(list[i]);
    return list as T;
  }
  if (!isObject(value)) return value;
  const copy = { ...value };
  for (const name in value) if (isObject(value[name])) copy[name] = copyOf(value[name]);
  return copy;
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}
