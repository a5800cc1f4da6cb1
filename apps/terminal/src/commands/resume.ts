import type { Context } from "@ballpark/play/context.ts";
import type { Tag } from "@ballpark/play/match/participants.ts";
import { claimUnfinished } from "@ballpark/play/replays/resume.ts";
import type { PlayFlags } from "./play.ts";
import { isPlain, namedGame, start } from "./play.ts";

export async function resume(context: Context, flags: PlayFlags): Promise<void> {
  const only = await namedGame(context, flags);
  const game = await claimUnfinished(context, {
    only,
    accepts({ entry, playback }) {
      // A real-time game only goes on in lines of text if it began so, or is asked for by name.
      if (flags.plain || flags.json)
        return (
          !entry.game.realTime ||
          entry === only ||
          playback.replay.tags.includes("stepped" satisfies Tag)
        );
      // This throws where the game cannot be shown, before its file is touched.
      isPlain(context, entry, flags);
      return true;
    },
    onProblem: (problem) => context.notices.tell(problem),
  });
  if (!game) throw new Error("there is no unfinished game to resume. Start one with: ballpark");
  await start(context, game.entry, game.setup, flags);
}
