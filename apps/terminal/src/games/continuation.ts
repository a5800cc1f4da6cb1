// Going on with a game from a file: resuming it, or taking over from a moment of its replay.
import { existsSync, renameSync } from "node:fs";
import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import { messageOf } from "../cli/errors.ts";
import { notify } from "../notices.ts";
import { type LoadedReplay, loadReplay } from "../storage/load-replay.ts";
import { pathFor, storedGames } from "../storage/replay-files.ts";
import type { AnyEntry, AnySetup } from "./entry.ts";
import { HUMAN, MACHINE, type Tag } from "./players.ts";

const STAND_IN = "medium";
const TAKEN_OVER: Tag = "taken-over";

/** Claims the latest game that can go on and that `accepts` agrees to. */
export function claimUnfinished(
  accepts: (entry: AnyEntry) => boolean = () => true,
): { entry: AnyEntry; setup: AnySetup } | undefined {
  for (const { path, status } of storedGames()) {
    const loaded = status === "unfinished" && loadOrName(path);
    if (!loaded) continue;
    const { entry, playback } = loaded;
    if (playback.length === 0 || playback.replay.tags.includes("network" satisfies Tag)) continue;
    if (!accepts(entry)) continue;
    const claimed = claim(path, entry.game.id);
    if (claimed) return { entry, setup: resumed(loaded, claimed) };
  }
  return undefined;
}

function loadOrName(path: string): LoadedReplay | undefined {
  try {
    return loadReplay(path);
  } catch (error) {
    // A file that has gone was claimed by another Ballpark.
    if (existsSync(path)) notify(`${messageOf(error)} It is left as it is.`);
    return undefined;
  }
}

/** Renaming is atomic, so of two Ballparks that resume at once, only one gets the game. */
function claim(path: string, gameId: string): string | undefined {
  try {
    const claimed = pathFor(gameId, "playing");
    renameSync(path, claimed);
    return claimed;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? undefined : path;
  }
}

function resumed(loaded: LoadedReplay, path: string): AnySetup {
  const { config, seed, moves, tags, started, players } = loaded.playback.replay;
  const sitters = sittersOf(loaded);
  const isSame = players.every(({ who }, index) => who === sitters[index]?.who);
  if (!isSame) notify(`A bot named in a file is never loaded, so the ${STAND_IN} bot stands in.`);
  return {
    config,
    sitters,
    names: isSame ? [players[0].name, players[1].name] : undefined,
    coach: tags.includes("coached" satisfies Tag),
    past: { seed, moves, tags: isSame ? tags : [...tags, TAKEN_OVER], started, path },
  };
}

/** A new game that starts after so many steps of a replay. If only bots played, a person takes the side to act. */
export function takenOver(loaded: LoadedReplay, steps: number): AnySetup {
  const { entry, playback } = loaded;
  const { seed, moves } = playback.replay;
  let config: object = playback.replay.config;
  playback.seek(steps);
  // There is nothing to take over once it is over, so that goes back to before the last step.
  if (entry.game.winner(playback.state) !== null) playback.seek(steps - 1);
  let sitters = sittersOf(loaded);
  if (sitters.every(({ who }) => who !== HUMAN)) {
    const person = { who: HUMAN };
    config = entry.forPeople?.(config) ?? config;
    sitters =
      entry.game.seats(playback.state)[0] === 2 ? [sitters[0], person] : [person, sitters[1]];
  }
  return {
    config,
    sitters,
    past: { seed, moves: moves.slice(0, playback.position), tags: [TAKEN_OVER] },
  };
}

/** Only people and built-in bots are seated; anyone else in the file gets a stand-in. */
function sittersOf({
  entry: { game, bots },
  playback,
}: LoadedReplay): Pair<AnySetup["sitters"][0]> {
  const start = game.start(game.parseConfig(playback.replay.config));
  const sitter = (seat: Seat): AnySetup["sitters"][0] => {
    const { who } = ofSeat(playback.replay.players, seat);
    if (game.realTime && !game.seats(start).includes(seat)) return MACHINE;
    if (who === HUMAN) return { who };
    const name = Object.hasOwn(bots, who) ? who : STAND_IN;
    return { who: name, bot: bots[name] };
  };
  return [sitter(1), sitter(2)];
}
