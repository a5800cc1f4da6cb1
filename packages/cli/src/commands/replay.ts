import { replacing, UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { hasSecrets, plural } from "@ballpark/play";
import type { LoadedReplay } from "@ballpark/play/replays";
import { exportCast, isGameOf, isOwnCast, loadReplay } from "@ballpark/play/replays";
import type { App } from "../app.ts";
import { exporting } from "./export.ts";
import type { PlayFlags } from "./play.ts";
import { namedGame, requireTerminal } from "./play.ts";

export interface ReplayFlags extends PlayFlags {
  readonly verify?: boolean;
  readonly export?: string;
  readonly force?: boolean;
}

export async function replay(
  context: Context,
  app: App,
  file: string | undefined,
  flags: ReplayFlags,
): Promise<void> {
  if (flags.export !== undefined && !/\.(cast|html)$/i.test(flags.export)) {
    throw new UsageError(
      `--export takes a file name that ends in .cast or .html, not '${flags.export}'.`,
    );
  }
  const { platform } = context;
  const only = await namedGame(context, flags);
  const loaded = await loadReplay(context, file ?? latest(context, only));
  if (loaded.excess && flags.verify) throw new Error(loaded.excess);
  if (loaded.excess) context.notices.tell(loaded.excess);
  if (!flags.verify && flags.export === undefined) {
    requireTerminal(context, "Watching a replay", "ballpark replay --verify, or --export OUT.cast");
    return (await import("@ballpark/ui/open")).showReplay(context, loaded);
  }
  if (flags.verify) platform.printer.lines([verdictOn(loaded)]);
  if (flags.export === undefined) return;
  const { export: out, force = false } = flags;
  const isPage = /\.html$/i.test(out);
  if (isPage && !loaded.playback.replay.end && hasSecrets(loaded.entry))
    throw new Error(
      `${loaded.path} is unfinished, and a page would hold its secrets. Export it once it has ended.`,
    );
  await exporting(platform, out, () =>
    isPage
      ? app.commands.exportPage(context, loaded, out, force)
      : exportCast(context, loaded, out, replacing(isOwnCast, force)),
  );
  platform.printer.lines([`Wrote ${out}.`]);
}

function latest(context: Context, only: GameEntry | undefined): string {
  const { store } = context.platform;
  const game = store.games().find(({ path }) => !only || isGameOf(context, path, only));
  if (game) return game.path;
  throw new Error(
    `there are no replays${only ? ` of ${only.title}` : ""} in ${store.replaysPath} yet. Play a game, or name a file.`,
  );
}

function verdictOn({ path, entry, playback }: LoadedReplay): string {
  const { end, players } = playback.replay;
  const steps = plural(playback.length, "step");
  if (!end)
    throw new Error(`${path} is unfinished: its ${steps} check out, but the game has no end.`);
  return `OK: ${path} is a whole game of ${entry.title}: ${players[0].name} v ${players[1].name}, ${end.score.join("-")}, ${steps}.`;
}
