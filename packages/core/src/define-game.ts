import { Random } from "@ballpark/rng-clock";
import { configParser } from "./config.ts";
import type { Game } from "./game.ts";

type Essential = "id" | "seats" | "legal" | "step" | "winner";

/** What {@link defineGame} takes: six parts of a {@link Game}, and any of the others. */
export interface Rules<Config, State, Input extends string, Event>
  extends Pick<Game<Config, State, Input, Event>, Essential>,
    Partial<Omit<Game<Config, State, Input, Event>, Essential>> {
  /** The state before the first step. `random` is for a deal, and comes from the match's seed. */
  start(config: Config, random: Random): State;
}

/**
 * {@link Rules} as an argument whose types are inferred. The conditional has TypeScript settle the
 * state first. Otherwise it widens `turn: 2` in `step` to a number.
 */
export type InferredRules<Config, State, Input extends string, Event> = Rules<
  Config,
  State,
  Input,
  Event
> &
  ([State] extends [infer Known]
    ? Pick<Rules<Config, Known, Input, Event>, "step" | "view" | "imagine">
    : never);

/**
 * Makes a {@link Game} from the six parts that every game has. What is left out is that of a
 * turn-based game with no options and no referee, in which any step may use its roll and either
 * seat may resign. A real-time game takes 60 steps a second unless it says otherwise.
 * Write `start` before the other functions: the state has the type that it returns.
 */
export function defineGame<Config, State, Input extends string, Event>(
  rules: InferredRules<Config, State, Input, Event>,
): Game<Config, State, Input, Event> {
  const { stepsPerSecond = rules.realTime ? 60 : 1, resignable = true } = rules;
  if (!(Number.isFinite(stepsPerSecond) && stepsPerSecond > 0)) {
    const given =
      typeof stepsPerSecond === "number" ? stepsPerSecond : JSON.stringify(stepsPerSecond);
    throw new RangeError(`stepsPerSecond must be a finite number above 0, not ${given}`);
  }
  return {
    rulesVersion: 1,
    realTime: false,
    parseConfig: configParser<object>({}) as (value: unknown) => Config,
    calls: () => [],
    needsRoll: () => true,
    ...rules,
    start: (config, random = new Random("")) => rules.start(config, random),
    stepsPerSecond,
    resignable,
  };
}
