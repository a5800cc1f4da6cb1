import { BotFault } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { messageOf } from "../errors.ts";
import type { Modules } from "../platform/platform.ts";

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
    const text = JSON.stringify(state);
    onAsk?.(seat, text);
    try {
      return bot({ state: JSON.parse(text), seat, legal, random });
    } catch (error) {
      throw new BotFault(path, seat, describe(state), messageOf(error));
    }
  };
}
