import type { Move, Pair, Seat } from "@ballpark/core";
import { withSeat } from "@ballpark/core";
import type { Context } from "../context.ts";
import type { GameEntry } from "../games/entry.ts";
import type { Participant, Tag } from "../match/participants.ts";
import { HUMAN } from "../match/participants.ts";
import type { Setup } from "../match/setup.ts";
import type { LoadedReplay } from "./load-replay.ts";
import { participantsOf } from "./participants-of.ts";

/** The start of a game, up to where another is to go on from it. */
export interface Beginning {
  readonly config: object;
  readonly participants: Pair<Participant>;
  readonly seed: string;
  readonly moves: readonly Move[];
  readonly toAct: Seat;
}

/** Whether a stored game has secrets that are still to be kept. A copy of it has the same deal, and would tell them. */
export function isStillSecret({ entry, playback }: LoadedReplay): boolean {
  return entry.game.view !== undefined && !playback.replay.end;
}

/** A new game that starts after so many steps of a replay. */
export function takenOver(context: Context, loaded: LoadedReplay, steps: number): Setup {
  const { entry, playback } = loaded;
  const { config, seed, moves } = playback.replay;
  playback.seek(steps);
  // There is nothing to take over once it is over, so that goes back to before the last step.
  if (playback.winner !== null) playback.seek(steps - 1);
  return goingOnFrom(entry, {
    config,
    seed,
    participants: participantsOf(context, loaded),
    moves: moves.slice(0, playback.position),
    toAct: entry.game.seats(playback.state)[0] ?? 1,
  });
}

/** If only bots played, a person takes the side to act. */
export function goingOnFrom(entry: GameEntry, { seed, moves, toAct, ...sides }: Beginning): Setup {
  let { config, participants } = sides;
  if (participants.every(({ who }) => who !== HUMAN)) {
    config = entry.adaptConfig?.(config, { kind: "take-over" }) ?? config;
    participants = withSeat(participants, toAct, { who: HUMAN });
  }
  const tags: Tag[] = ["taken-over"];
  return { config, participants, past: { seed, moves, tags } };
}
