import { UsageError } from "../cli/errors.ts";
import { printLines } from "../cli/output.ts";
import { exitBy, onEndingSignal } from "../cli/signals.ts";
import { plural } from "../format.ts";
import type { CommonFlags } from "../settings.ts";
import { requireTerminal } from "../shell/require-terminal.ts";
import { replaysFolder } from "../storage/folders.ts";
import { type LoadedReplay, loadReplay } from "../storage/load-replay.ts";
import { storedGames } from "../storage/replay-files.ts";
import { loadSettings } from "../storage/settings-file.ts";

export interface ReplayFlags extends CommonFlags {
  readonly verify?: boolean;
  readonly export?: string;
}

export async function replay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  if (flags.export !== undefined && !/\.cast$/i.test(flags.export)) {
    throw new UsageError(`--export takes a file name that ends in .cast, not '${flags.export}'.`);
  }
  const loaded = loadReplay(file ?? latest());
  if (!flags.verify && flags.export === undefined) {
    requireTerminal("Watching a replay", "ballpark replay --verify, or --export OUT.cast");
    return (await import("../screens/open.tsx")).showReplay(flags, loaded);
  }
  const settings = loadSettings(flags);
  if (flags.verify) verify(loaded);
  if (flags.export === undefined) return;
  // An orderly exit removes the half-written file.
  onEndingSignal(exitBy);
  await (await import("./export-cast.ts")).exportCast(loaded, flags.export, settings);
  printLines([`Wrote ${flags.export}.`]);
}

function latest(): string {
  const [game] = storedGames();
  if (game) return game.path;
  throw new Error(`there are no replays in ${replaysFolder()} yet. Play a game, or name a file.`);
}

function verify({ path, entry, playback }: LoadedReplay): void {
  const { end, players } = playback.replay;
  const steps = plural(playback.length, "step");
  if (!end)
    throw new Error(`${path} is unfinished: its ${steps} check out, but the game has no end.`);
  printLines([
    `OK: ${path} is a whole game of ${entry.title}: ${players[0].name} v ${players[1].name}, ${end.score.join("-")}, ${steps}.`,
  ]);
}
