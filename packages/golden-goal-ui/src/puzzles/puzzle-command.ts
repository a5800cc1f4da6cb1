import { LEVELS, THEME_IDS } from "@ballpark/golden-goal-coach/puzzles";
import type { GameCommand } from "@ballpark/play";
import type { MenuItem, TodayItem } from "@ballpark/ui";

export const puzzleCommand: GameCommand = {
  about: "Solve Golden Goal puzzles",
  argument: { name: "id", about: "a puzzle's id (default: your next one)", isOptional: true },
  options: {
    daily: { usage: "today's puzzle, which is the same for everyone" },
    mistakes: { usage: "retry your mistakes from your latest games" },
    missed: { usage: "only puzzles that you got wrong" },
    theme: { takes: "theme", choices: THEME_IDS, usage: `only one of ${THEME_IDS.join(", ")}` },
    level: { min: 1, max: LEVELS.length, usage: `only one level, 1 to ${LEVELS.length}` },
    list: { usage: "list the puzzles" },
    plain: { usage: "play in lines of text" },
    json: { usage: "plain play, or the list, in JSON" },
  },
  required: [],
  run: async (values, { open }) =>
    (await import("./run-puzzles.ts")).runPuzzles(await open(), values),
};

export const puzzleMenuItem: MenuItem = {
  label: "Puzzles",
  about: "Daily, by theme, or your mistakes",
  open: async ({ context }) => (await import("./puzzle-menu.tsx")).puzzleMenu(context),
};

export const dailyPuzzleItem: TodayItem = {
  label: "Daily puzzle",
  about: "Golden Goal's puzzle of the day",
  open: async ({ context }) => (await import("./daily-puzzle.tsx")).dailyScreen(context),
  standing: async ({ context }) => (await import("./daily-puzzle.tsx")).dailyStanding(context),
};
