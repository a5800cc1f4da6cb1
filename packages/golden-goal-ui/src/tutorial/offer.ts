// It must be light to import, since `--help` does.

import { TUTORIAL } from "@ballpark/golden-goal-coach";
import type { Context, GameCommand } from "@ballpark/play";
import type { MenuItem } from "@ballpark/ui";

const screen = () => import("./tutorial-screen.tsx");

function isNewcomer({ platform, progress }: Context): boolean {
  if (progress.read(TUTORIAL)) return false;
  try {
    for (const _ of platform.store.eachGame()) return false;
    return true;
  } catch {
    // Replays says why the games cannot be listed.
    return false;
  }
}

export const tutorialItem: MenuItem = {
  label: "Tutorial",
  about: "Learn Golden Goal in two minutes",
  open: async () => (await screen()).tutorialScreen(),
  offer: ({ context, isTouched }) =>
    isNewcomer(context)
      ? { key: "t", text: `New here? ${isTouched ? "Tap" : "Press t"} for a tutorial` }
      : undefined,
};

export const learnCommand: GameCommand = {
  about: "Learn Golden Goal in two minutes",
  options: {},
  required: [],
  async run(_, { open }) {
    const context = await open();
    const { whyUnusable } = context.platform.screen;
    if (whyUnusable)
      throw new Error(
        `The tutorial needs a full terminal, but ${whyUnusable}. Run it in one, or try: ballpark golden-goal --plain --coach`,
      );
    (await import("@ballpark/ui/open")).show(context, (await screen()).tutorialScreen());
  },
};
