import { claimUnfinished } from "../games/continuation.ts";
import { isPlain, type PlayFlags, start } from "./play.ts";

export async function resume(flags: PlayFlags): Promise<void> {
  const game = claimUnfinished((entry) => isPlain(entry, flags));
  if (!game) throw new Error("there is no unfinished game to resume. Start one with: ballpark");
  await start(game.entry, game.setup, flags);
}
