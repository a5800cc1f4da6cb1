import {
  type Action,
  type GoldenGoalConfig,
  type GoldenGoalEvent,
  type GoldenGoalState,
  goldenGoal,
} from "@ballpark/golden-goal";
import { oneOf } from "../../cli/values.ts";
import type { CommonFlags } from "../../settings.ts";
import type { GameEntry } from "../entry.ts";

interface Flags extends CommonFlags {
  readonly p1?: string;
  readonly p2?: string;
  readonly kickoff?: "1" | "2";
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
  addRuleOptions() {},
  addPlayOptions(command) {
    const who = oneOf(["human", "medium"]);
    command
      .option("--p1 <who>", "human or medium (default: human)", who)
      .option("--p2 <who>", "human or medium (default: medium)", who)
      .option("--kickoff <side>", "1 or 2 (default: 1)", oneOf(["1", "2"]));
  },
  setup: ({ p1 = "human", p2 = "medium", kickoff, seed }: Flags) => ({
    config: { kickoff: kickoff === "2" ? 2 : 1 },
    who: [p1, p2],
    seed,
  }),
  screens: () => import("./screens.tsx"),
};
