import type { Context } from "@ballpark/play/context.ts";
import { messageOf } from "@ballpark/play/errors.ts";
import { fileNameOf } from "@ballpark/play/format.ts";
import { FileInTheWay, type MayReplace } from "@ballpark/play/platform/store.ts";
import type { LoadedReplay } from "@ballpark/play/replays/load-replay.ts";
import { replayPage } from "../node/page/replay-page.ts";

/** Writes one file that plays the replay in a browser. */
export async function exportPage(
  { platform: { store } }: Context,
  { entry, path }: LoadedReplay,
  out: string,
  mayReplace: MayReplace,
): Promise<void> {
  if (entry.path !== undefined)
    throw new Error(`a page has only the built-in games. Export ${entry.title} as OUT.cast.`);
  async function* page(): AsyncIterable<string> {
    yield await replayPage(fileNameOf(path), store.readReplay(path));
  }
  await store.exportFile(out, page(), mayReplace).catch((error) => {
    if (error instanceof FileInTheWay) throw error;
    throw new Error(`cannot write ${out}: ${messageOf(error)}.`);
  });
}
