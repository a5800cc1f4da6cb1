import type { MenuItem } from "@ballpark/ui";

export const progressItem: MenuItem = {
  label: "Progress",
  about: "The next bot to beat, accuracy and puzzles",
  place: "past",
  open: async () => (await import("./progress-screen.tsx")).progressScreen(),
};
