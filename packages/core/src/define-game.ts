import { configParser } from "./config.ts";
import type { Game } from "./game.ts";

type Essential = "id" | "start" | "seats" | "legal" | "step" | "winner";

/**
 * Makes a {@link Game} from the six parts that every game has. What is left out is that of a
 * turn-based game with no options and no referee, in which any step may use its roll.
 */
export function defineGame<Config, State, Input extends string, Event>(
  rules: Pick<Game<Config, State, Input, Event>, Essential> &
    Partial<Game<Config, State, Input, Event>>,
): Game<Config, State, Input, Event> {
  return {
    rulesVersion: 1,
    realTime: false,
    stepsPerSecond: 1,
    parseConfig: configParser<object>({}) as (value: unknown) => Config,
    calls: () => [],
    needsRoll: () => true,
    ...rules,
  };
}
