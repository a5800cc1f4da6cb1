import {
  type Level,
  type PaddleInput,
  type PongConfig,
  type PongEvent,
  type PongState,
  pong,
} from "@ballpark/pong";
import { seconds, wholeNumber } from "../../cli/values.ts";
import type { CommonFlags } from "../../settings.ts";
import type { GameEntry } from "../entry.ts";

interface Flags extends CommonFlags {
  readonly level?: Level;
  readonly lives?: number;
  readonly countdown?: number;
}

export const pongEntry: GameEntry<PongConfig, PongState, PaddleInput, PongEvent> = {
  game: pong,
  title: "Pong",
  blurb: "Real time, full window, four levels",
  addRuleOptions(command) {
    command
      .option("--level <1-4>", "1 Handball, 2 RoboPong, 3 Singularity, 4 Rails", wholeNumber(1, 4))
      .option("--countdown <seconds>", "the wait before a serve (default: 0.3)", seconds(60));
  },
  addPlayOptions(command) {
    command.option("--lives <n>", "lives in the solo game (default: 10)", wholeNumber(1, 9999));
  },
  async setup({ level, lives, countdown, seed }: Flags) {
    const ticks = countdown === undefined ? undefined : Math.round(countdown * pong.stepsPerSecond);
    return {
      config: { level, lives, countdown: ticks },
      sitters: [{ who: "human" }, { who: "robot" }],
      seed,
    };
  },
  bots: {},
  simulation: () => () => ({ versus: true }),
  describe: ({ ticks }) => `tick ${ticks}`,
  screens: () => import("./screens.tsx"),
};
