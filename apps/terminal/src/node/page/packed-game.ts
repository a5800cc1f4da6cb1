// A plug-in on its way into a page: by a link, by `web`, or in an exported game or replay.
import type { PackedGame } from "@ballpark/platform";
import { fileNameOf } from "@ballpark/play";
import { readPageFile } from "./page-files.ts";

/** Throws the cause if the game cannot run in a page. `files` are those that it was made from. */
export async function packGame(
  id: string,
  path: string,
): Promise<{ game: PackedGame; files: string[] }> {
  const { bundleModule } = await import("../bundle.ts");
  const { code, files } = await bundleModule(path, { platform: "browser" });
  const worker = String(await readPageFile("bot-worker.js"));
  return { game: { id, name: fileNameOf(path), code, worker }, files };
}

/** Makes a page that game's, or with `null`, the game's that its host will give. Its code runs from a blob. */
export function withGame(html: string, game: PackedGame | null): string {
  return withData(html.replace("script-src", "script-src blob:"), "game", game);
}

/** Data comes before the script, in the order of adding. With no `<` left in it, nothing can end its element. */
export function withData(html: string, id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return html.replace(
    '<script type="module"',
    (script) => `<script type="application/json" id="${id}">${json}</script>\n${script}`,
  );
}
