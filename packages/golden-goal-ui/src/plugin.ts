import { searchBot } from "@ballpark/arena";
import { bots, goldenGoal } from "@ballpark/golden-goal";
import { analyzeCommand } from "@ballpark/golden-goal-coach/analyze-command.ts";
import { gradeCommand } from "@ballpark/golden-goal-coach/grade-command.ts";
import { drawStance } from "@ballpark/golden-goal-coach/match/draw-stance.ts";
import type { GoldenGoal } from "@ballpark/golden-goal-coach/rules.ts";
import { BOT_ACTION_LIMIT } from "@ballpark/golden-goal-coach/rules.ts";
import { commentOn } from "@ballpark/golden-goal-coach/words/commentary.ts";
import { positionFlags } from "@ballpark/golden-goal-coach/words/position-flags.ts";
import type { HasCommands } from "@ballpark/play/game-command.ts";
import type { GameEntry } from "@ballpark/play/games/entry.ts";
import { fullLook } from "@ballpark/play/look/look.ts";
import type { HasPlainFormat } from "@ballpark/play/plain/format.ts";
import type { HasScreens } from "@ballpark/ui/match/game-screens.ts";
import { BINDINGS, FIXED_KEYS } from "./bindings.ts";
import { configure, OPTIONS, SEAT_OPTIONS } from "./options.ts";
import { drawPitch } from "./pitch/draw-pitch.ts";
import { progressItem } from "./progress/menu-item.ts";
import { puzzleCommand, puzzleMenuItem } from "./puzzles/puzzle-command.ts";
import { soundOf } from "./sounds.ts";
import { learnCommand, tutorialItem } from "./tutorial/offer.ts";

/** Golden Goal as a plug-in. It must be light to import, since `--help` does. */
export const goldenGoalPlugin: GameEntry<GoldenGoal> &
  HasScreens<GoldenGoal> &
  HasCommands &
  HasPlainFormat<GoldenGoal> = {
  game: goldenGoal,
  draw: ({ cells, state, look }) => drawPitch(cells, { state }, fullLook(look)),
  title: "Golden Goal",
  about: "Turn-based football: the first goal wins",
  players: 2,
  bots: { ...bots, search: searchBot(goldenGoal, { steps: 20_000 }) },
  options: OPTIONS,
  commentary: commentOn,
  describe: positionFlags,

  seats: SEAT_OPTIONS,
  bindings: BINDINGS,
  fixedKeys: FIXED_KEYS,
  menuItems: [tutorialItem, puzzleMenuItem, progressItem],
  commands: {
    learn: learnCommand,
    analyze: analyzeCommand,
    grade: gradeCommand,
    puzzle: puzzleCommand,
  },
  configure,
  drawStance,
  soundOf,
  // Its action limit ends every match between bots.
  stepLimit: () => Number.MAX_SAFE_INTEGER,
  forPeople: (config) =>
    config.maxActions === BOT_ACTION_LIMIT ? { ...config, maxActions: 0 } : config,
  screens: () => import("./screen/screens.tsx"),
  replayView: async (playback) => (await import("./replay-view.ts")).createReplayView(playback),
  plainFormat: async (output) =>
    (await import("@ballpark/golden-goal-coach/plain/format.ts")).goldenGoalFormat(output),
};
