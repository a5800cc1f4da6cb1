// It must be light to import, since `--help` does.

import type { MenuItem, Shell, TodayItem } from "@ballpark/ui";

const ladder = () => import("./next-bot.ts");

export const progressItem: MenuItem = {
  label: "Progress",
  about: "Bots beaten, accuracy and puzzles",
  open: async () => (await import("./progress-screen.tsx")).progressScreen(),
};

export async function nextToBeat(shell: Shell): Promise<string> {
  return (await ladder()).nextBot(shell);
}

export const ladderItem: TodayItem = {
  label: "Next to beat",
  about: "Golden Goal's weakest unbeaten bot",
  open: async (shell) => (await ladder()).gameAgainst(shell, await nextToBeat(shell)),
  standing: async (shell) => `${await nextToBeat(shell)} bot`,
};
