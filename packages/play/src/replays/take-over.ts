import { withSeat } from "@ballpark/core";
import type { Tag } from "../match/participants.ts";
import { HUMAN } from "../match/participants.ts";
import type { Setup } from "../match/setup.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { participantsOf } from "./participants-of.ts";

/** A new game that starts after so many steps of a replay. If only bots played, a person takes the side to act. */
export function takenOver(loaded: LoadedReplay, steps: number): Setup {
  const { entry, playback } = loaded;
  const { seed, moves } = playback.replay;
  let config: object = playback.replay.config;
  playback.seek(steps);
  // There is nothing to take over once it is over, so that goes back to before the last step.
  if (playback.winner !== null) playback.seek(steps - 1);
  let participants = participantsOf(loaded);
  if (participants.every(({ who }) => who !== HUMAN)) {
    config = entry.forPeople?.(config) ?? config;
    participants = withSeat(participants, entry.game.seats(playback.state)[0] ?? 1, { who: HUMAN });
  }
  const tags: Tag[] = ["taken-over"];
  return { config, participants, past: { seed, moves: moves.slice(0, playback.position), tags } };
}
