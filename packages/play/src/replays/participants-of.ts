import type { Pair, Player } from "@ballpark/core";
import { countPlayers } from "@ballpark/plugin/host";
import { botIn } from "../bots/search-steps.ts";
import type { Context } from "../context.ts";
import { gameBot } from "../match/choose-players.ts";
import type { Participant } from "../match/participants.ts";
import { HUMAN, isSolo, MACHINE, usualBot } from "../match/participants.ts";
import type { LoadedReplay } from "./load-replay.ts";

/** Who can sit in a replay's seats again: people and the game's own bots. Anyone else gets a stand-in. */
export function participantsOf(
  context: Context,
  { entry, playback }: LoadedReplay,
): Pair<Participant> {
  const { players, config } = playback.replay;
  const seated = ({ who }: Player): Participant => {
    if (who === HUMAN) return { who };
    return gameBot(context, entry, botIn(entry, who) ? who : usualBot(entry));
  };
  const isAlone = isSolo({ participants: players }) || countPlayers(entry, config) === 1;
  return [seated(players[0]), isAlone ? MACHINE : seated(players[1])];
}
