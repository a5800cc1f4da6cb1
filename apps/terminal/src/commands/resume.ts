import { claimUnfinished } from "../games/continuation.ts";
import { isPlain, type PlayFlags, start } from "./play.ts";

export async function resume(flags: PlayFlags): Promise<void> {
  const wantsPlain = flags.plain || flags.json;
  const game = claimUnfinished((entry) => {
    if (wantsPlain) return entry.plain !== undefined;
    // This throws where the game cannot be shown, before its file is touched.
    isPlain(entry, flags);
    return true;
  });
  if (!game) throw new Error("there is no unfinished game to resume. Start one with: ballpark");
  await start(game.entry, game.setup, flags);
}
