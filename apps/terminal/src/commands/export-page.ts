import { FileInTheWay, messageOf, replacing } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { fileNameOf, runsInPage } from "@ballpark/play";
import type { LoadedReplay } from "@ballpark/play/replays";
import { isReplayPage, replayPage } from "../node/page/replay-page.ts";

/** Writes one file that plays the replay in a browser. */
export async function exportPage(
  { platform: { store } }: Context,
  { entry, path }: LoadedReplay,
  out: string,
  isForced: boolean,
): Promise<void> {
  if (!runsInPage(entry))
    throw new Error(`a page has only the built-in games. Export ${entry.title} as OUT.cast.`);
  async function* page(): AsyncIterable<string> {
    yield await replayPage(fileNameOf(path), store.readReplay(path));
  }
  await store.exportFile(out, page(), replacing(isReplayPage, isForced)).catch((error) => {
    if (error instanceof FileInTheWay) throw error;
    throw new Error(`cannot write ${out}: ${messageOf(error)}.`);
  });
}
