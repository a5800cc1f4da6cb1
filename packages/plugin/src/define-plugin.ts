import type { Game, InferredRules } from "@ballpark/core";
import type { Plugin } from "./plugin.ts";

/**
 * Gives a plug-in back as it is, with types for all its functions. Write `start` before the others:
 * the state is what it returns, and the config is what it takes. The events are those of `step`.
 */
export function definePlugin<
  State,
  Config = object,
  Input extends string = string,
  Event = unknown,
>(
  plugin: { readonly game: InferredRules<Config, State, Input, Event> } & Omit<
    Plugin<Game<Config, State, Input, Event>>,
    "game"
  >,
): Plugin<Game<Config, State, Input, Event>> {
  return plugin as Plugin<Game<Config, State, Input, Event>>;
}
