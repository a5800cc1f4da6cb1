import type { Context } from "@ballpark/play";
import { type Tag, usualBot } from "@ballpark/play/match";
import { claimUnfinished, resumeCall } from "@ballpark/play/replays";
import type { PlayFlags } from "./play.ts";
import { isPlain, namedGame, start } from "./play.ts";

export async function resume(context: Context, flags: PlayFlags): Promise<void> {
  const only = await namedGame(context, flags);
  const game = await claimUnfinished(context, {
    only,
    named: [flags.p1?.toString(), flags.p2?.toString()],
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
  const { entry, setup, missing } = game;
  if (missing.length === 0) {
    if (!setup.past?.path)
      context.notices.tell(
        "With other players or rules this is a new game, which sets no record. The stored one stays as it is.",
      );
    return start(context, entry, setup, flags);
  }
  if (!isPlain(context, entry, flags))
    return (await import("@ballpark/ui/open")).showStandIn(context, game);
  const bots = missing.map(({ who }) => who).join(" and ");
  throw new Error(
    `the unfinished game of ${entry.title} needs ${bots}, and a bot that a file names is never loaded. To go on, name yours: ${resumeCall(missing)}. For a new game from there, name a stand-in: ${resumeCall(missing, usualBot(entry))}`,
  );
}
