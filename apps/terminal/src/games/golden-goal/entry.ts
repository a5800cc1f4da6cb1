import {
  type Action,
  bots,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
} from "@ballpark/golden-goal";
import { UsageError } from "../../cli/errors.ts";
import { duration, oneOf, wholeNumber } from "../../cli/values.ts";
import { sitterFor } from "../bot-loader.ts";
import type { GameEntry } from "../entry.ts";
import { HUMAN } from "../players.ts";
import { addAnalyzeCommand } from "./analyze-command.ts";
import { BOT_ACTION_LIMIT, configFor, type Rules } from "./setup.ts";

interface Flags extends Rules {
  readonly p1?: string;
  readonly p2?: string;
  readonly coach?: boolean;
}

function checked(rules: Rules): Rules {
  if (rules.shotClock && !rules.time)
    throw new UsageError("--shot-clock is for a timed match. Add --time 2m.");
  return rules;
}

export const goldenGoalEntry: GameEntry<
  GoldenGoalConfig,
  GoldenGoalState,
  Action,
  GoldenGoalEvent
> = {
  game: goldenGoal,
  title: "Golden Goal",
  blurb: "Turn-based football: the first goal wins",
  bots,
  addRuleOptions(command) {
    command
      .option("--kickoff <side>", "1, 2 or random (default: 1)", oneOf(["1", "2", "random"]))
      .option("--time <length>", "a timed match, such as 2m or 90s", duration(86_400))
      .option(
        "--shot-clock <seconds>",
        "the leader's time to act; 0 for none (default: 10)",
        (text) => wholeNumber(0, 3600)(text.replace(/s$/i, "")),
      )
      .option(
        "--max-actions <n>",
        "end on the score after so many (default: 500 between bots)",
        wholeNumber(1, 100_000),
      )
      .option("--skill", "kicks improve with practice");
  },
  addPlayOptions(command) {
    command
      .option(
        "--p1 <who>",
        `human, ${Object.keys(bots).join(", ")} or a bot module (default: human)`,
      )
      .option("--p2 <who>", "the same (default: medium)")
      .option("--coach", "rate every action, give hints and allow take-backs");
  },
  addCommands: addAnalyzeCommand,
  async setup({ p1 = HUMAN, p2 = "medium", coach, ...rules }: Flags) {
    const sitters = [await sitterFor(this, p1), await sitterFor(this, p2)] as const;
    const config = configFor(
      checked(rules),
      sitters.every(({ bot }) => bot),
    );
    return { config, sitters, seed: rules.seed, coach };
  },
  simulation(rules: Rules) {
    const first = goldenGoal.parseConfig(configFor(checked(rules), true));
    const second = goldenGoal.rematch?.(first) ?? first;
    return (index) => (index % 2 === 0 ? first : second);
  },
  hosting: (rules: Rules) => configFor(checked(rules), false),
  forPeople: (config) =>
    config.maxActions === BOT_ACTION_LIMIT ? { ...config, maxActions: 0 } : config,
  describe: ({ p1, p2, ball, turn, skill }) =>
    `--p1 ${p1} --p2 ${p2} --ball ${ball} --turn ${turn}${skill ? ` --skill ${skill}` : ""}`,
  screens: () => import("./screens.tsx"),
  projector: () => import("./projector.ts"),
  plain: () => import("./plain/plain.ts"),
};
