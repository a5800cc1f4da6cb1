import { statSync } from "node:fs";
import { FileInTheWay, messageOf, replacing, UsageError } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { fileNameOf } from "@ballpark/play";
import type { LoadedReplay } from "@ballpark/play/replays";
import { bundleModule } from "../node/bundle.ts";
import { packGame } from "../node/page/packed-game.ts";
import { isWholePage, wholePage } from "../node/page/whole-page.ts";

const MODULE_MARK = "// A game for Ballpark, as `ballpark games export` wrote it.\n";

interface Export {
  readonly text: string;
  /** The author's files that went into it. */
  readonly files?: readonly string[] | undefined;
}

/** Writes one file that plays the replay in a browser. */
export async function exportPage(
  context: Context,
  { entry, path }: LoadedReplay,
  out: string,
  isForced: boolean,
): Promise<void> {
  const packed = entry.path === undefined ? undefined : await packGame(entry.game.id, entry.path);
  const replay = { name: fileNameOf(path), text: context.platform.store.readReplay(path) };
  const text = await wholePage({ title: entry.title, game: packed?.game, replay });
  await write(context, { text, files: packed?.files }, out, isForced);
}

/** Writes a plug-in as one page, or as one module. */
export async function exportGame(
  context: Context,
  entry: GameEntry,
  out: string,
  isForced: boolean,
): Promise<void> {
  if (entry.path === undefined)
    throw new UsageError(
      `${entry.title} is built in, and only a plug-in can be exported. To play it in a browser: ballpark web`,
    );
  if (/\.html$/i.test(out)) {
    const { game, files } = await packGame(entry.game.id, entry.path);
    const text = await wholePage({ title: entry.title, game });
    await write(context, { text, files }, out, isForced);
  } else {
    const { code, files } = await bundleModule(entry.path);
    await write(context, { text: MODULE_MARK + code.replace(/^#!.*\n/, ""), files }, out, isForced);
  }
}

async function write(
  { platform: { store } }: Context,
  { text, files = [] }: Export,
  out: string,
  isForced: boolean,
): Promise<void> {
  const isExport = (start: string): boolean =>
    /\.html$/i.test(out) ? isWholePage(start) : start.startsWith(MODULE_MARK);
  async function* parts(): AsyncIterable<string> {
    yield text;
  }
  try {
    if (files.some((file) => isSameFile(file, out)))
      throw new Error("it is the game's own source. Choose another name");
    await store.exportFile(out, parts(), replacing(isExport, isForced));
  } catch (error) {
    if (error instanceof FileInTheWay) throw error;
    throw new Error(`cannot write ${out}: ${messageOf(error)}.`);
  }
}

/** By any link, and in any case of letters that the disk takes for the same. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return !!a && a.dev === b?.dev && a.ino === b.ino;
}
