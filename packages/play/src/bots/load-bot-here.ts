import { BotFault } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { messageOf } from "@ballpark/platform/errors.ts";
import type { Modules } from "@ballpark/platform/platform.ts";

/** Loads a module's bot into this process. It sees copies of the state, and its faults are named as its own. */
export async function loadBotHere(
  modules: Modules,
  path: string,
  describe: (state: unknown) => string,
  onAsk?: (seat: number, state: string) => void,
): Promise<Bot> {
  const bot = await modules.loadBot(path).catch((error) => {
    throw new Error(`the bot ${path} ${messageOf(error)}`);
  });
  return ({ state, seat, legal, random }) => {
    onAsk?.(seat, JSON.stringify(state));
    try {
      return bot({ state: copyOf(state), seat, legal, random });
    } catch (error) {
      throw new BotFault(path, seat, describe(state), messageOf(error));
    }
  };
}

/** A state is plain data, for which this is several times as fast as `structuredClone` or JSON. */
function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) if (typeof copy[name] === "object") copy[name] = copyOf(copy[name]);
  return copy;
}
