import type { Game, Rules } from "@ballpark/core";
import type { Plugin } from "./plugin.ts";

/** The conditional has TypeScript settle the state first. Otherwise it widens `turn: 2` in `step` to a number. */
type RulesFromStart<Config, State, Input extends string, Event> = Pick<
  Rules<Config, State, Input, Event>,
  "start"
> &
  ([State] extends [infer Known] ? Omit<Rules<Config, Known, Input, Event>, "start"> : never);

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
  plugin: { readonly game: RulesFromStart<Config, State, Input, Event> } & Omit<
    Plugin<Game<Config, State, Input, Event>>,
    "game"
  >,
): Plugin<Game<Config, State, Input, Event>> {
  return plugin as Plugin<Game<Config, State, Input, Event>>;
}
