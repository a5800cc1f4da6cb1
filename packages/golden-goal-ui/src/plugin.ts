import { searchBot } from "@ballpark/arena";
import type { Bot } from "@ballpark/core";
import { bots, goldenGoal } from "@ballpark/golden-goal";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import {
  analyzeCommand,
  BOT_ACTION_LIMIT,
  commentOn,
  drawStance,
  gradeCommand,
  grading,
  positionFlags,
  TUTORIAL,
} from "@ballpark/golden-goal-coach";
import { PUZZLES } from "@ballpark/golden-goal-coach/puzzles";
import { SETUPS } from "@ballpark/play";
import type { UiEntry } from "@ballpark/ui";
import { BINDINGS, fixedKeys } from "./bindings.ts";
import { configFor, OPTIONS, PLAYER_OPTIONS } from "./options.ts";
import { presentation } from "./presentation.ts";
import { ladderItem, nextToBeat, progressItem } from "./progress/menu-item.ts";
import { dailyPuzzleItem, puzzleCommand, puzzleMenuItem } from "./puzzles/puzzle-command.ts";
import { soundOf } from "./sounds.ts";
import { learnCommand, tutorialItem } from "./tutorial/offer.ts";

const { kick, ...otherKeys } = BINDINGS;

/** Golden Goal as a plug-in. It must be light to import, since `--help` does. */
export const goldenGoalPlugin: UiEntry<GoldenGoal> = {
  game: goldenGoal,
  ...presentation,
  title: "Golden Goal",
  about: "Football: the first goal wins",
  players: 2,
  bots: { ...bots, search: searchBot(goldenGoal, { steps: 20_000 }) },
  searchWith: (options) => searchBot(goldenGoal, options) as Bot,
  options: OPTIONS,
  commentary: commentOn,
  describe: positionFlags,
  playerOptions: PLAYER_OPTIONS,
  keys: { kick },
  configFor,
  adaptConfig: (config, { kind }) =>
    kind === "take-over" && config.maxActions === BOT_ACTION_LIMIT
      ? { ...config, maxActions: 0 }
      : config,
  // Its action limit ends every match between bots.
  stepLimitOf: () => Number.MAX_SAFE_INTEGER,
  drawStance,
  soundOf,
  extras: {
    keys: otherKeys,
    fixedKeys,
    progress: [TUTORIAL, PUZZLES],
    menuItems: [tutorialItem, puzzleMenuItem, progressItem],
    // The game's own row offers the next bot, until the player chooses an opponent.
    todayItems: ({ progress }) =>
      progress.read(SETUPS)[goldenGoal.id]?.p2 ? [ladderItem, dailyPuzzleItem] : [dailyPuzzleItem],
    nextToBeat,
    grading,
    commands: {
      learn: learnCommand,
      analyze: analyzeCommand,
      grade: gradeCommand,
      puzzle: puzzleCommand,
    },
    screens: () => import("./screen/screens.tsx"),
    plainFormat: async (output) =>
      (await import("@ballpark/golden-goal-coach/plain")).goldenGoalFormat(output),
  },
};
