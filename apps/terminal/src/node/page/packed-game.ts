// A plug-in on its way into a page: by a link, by `web`, or in an exported game or replay.
import { basename, resolve } from "node:path";
import type { PackedGame } from "@ballpark/platform";
import { bundleModule } from "../bundle.ts";
import { readPageFile } from "./page-files.ts";

/** Throws the cause if the game cannot run in a page. `files` are those that it was made from. */
export async function packGame(
  id: string,
  path: string,
): Promise<{ game: PackedGame; files: string[] }> {
  const { code, files } = await bundleModule(path, { platform: "browser" });
  const worker = String(await readPageFile("bot-worker.js"));
  return { game: { id, name: basename(resolve(path)), code, worker }, files };
}

/** Makes a page that game's, or with `null`, the game's that its host will give. Its code runs from a blob. */
export function withGame(html: string, game: PackedGame | null): string {
  return withData(html.replace("script-src", "script-src blob:"), "game", game);
}

/** Data comes before the script, in the order of adding. */
export function withData(html: string, id: string, value: unknown): string {
  return html.replace('<script type="module"', (script) => `${dataElement(id, value)}\n${script}`);
}

/** With no `<` left in it, nothing can end the element. */
export function dataElement(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}
