import {
  bots,
  type Level,
  type PaddleInput,
  type PongConfig,
  type PongEvent,
  type PongState,
  pong,
} from "@ballpark/pong";
import { UsageError } from "../../cli/errors.ts";
import { seconds, wholeNumber } from "../../cli/values.ts";
import type { CommonFlags } from "../../settings.ts";
import { sitterFor } from "../bot-loader.ts";
import type { GameEntry } from "../entry.ts";
import { HUMAN, MACHINE } from "../players.ts";
import { achievement } from "./achievement.ts";
import { courtSize } from "./setup.ts";

interface Flags extends CommonFlags {
  readonly level?: Level;
  readonly lives?: number;
  readonly countdown?: number;
  readonly versus?: string;
}

function configFor({ level, lives, countdown }: Flags, versus: boolean): Partial<PongConfig> {
  if (versus && lives !== undefined)
    throw new UsageError("versus has no lives. Leave out --lives or --versus.");
  const ticks = countdown === undefined ? undefined : Math.round(countdown * pong.stepsPerSecond);
  return { level, lives, countdown: ticks, versus };
}

export const pongEntry: GameEntry<PongConfig, PongState, PaddleInput, PongEvent> = {
  game: pong,
  title: "Pong",
  blurb: "Real time: four levels, or versus to 11",
  bots,
  addRuleOptions(command) {
    command
      .option("--level <1-4>", "1 Handball, 2 RoboPong, 3 Singularity, 4 Rails", wholeNumber(1, 4))
      .option("--countdown <seconds>", "the wait before a serve (default: 0.3)", seconds(60));
  },
  addPlayOptions(command) {
    command
      .option(
        "--versus <who>",
        `first to 11 against human, ${Object.keys(bots).join(", ")} or a bot module`,
      )
      .option("--lives <n>", "lives in the solo game (default: 10)", wholeNumber(1, 9999));
  },
  async setup(flags: Flags) {
    const opponent = flags.versus === undefined ? MACHINE : await sitterFor(this, flags.versus);
    const config = configFor(flags, opponent !== MACHINE);
    return { config, sitters: [{ who: HUMAN }, opponent], seed: flags.seed };
  },
  simulation(flags: Flags) {
    const config = configFor(flags, true);
    return (index) => ({ ...config, firstServe: index % 2 === 0 ? 1 : 2 });
  },
  describe: ({ ticks, ball }) =>
    `tick ${ticks} with the ball on ${Math.floor(ball.x)},${Math.floor(ball.y)}`,
  hosting: (flags: Flags) => configFor(flags, true),
  fitTo: courtSize,
  achievement,
  projector: () => import("./projector.ts"),
  screens: () => import("./screens.tsx"),
};
