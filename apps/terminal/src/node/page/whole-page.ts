import { createHash } from "node:crypto";
import type { PackedGame } from "@ballpark/platform";
import { withData, withGame } from "./packed-game.ts";
import { policyIn, readPageFile } from "./page-files.ts";

interface Contents {
  readonly title: string;
  readonly game?: PackedGame | undefined;
  /** The page plays this, and has no menu. */
  readonly replay?: { readonly name: string; readonly text: string };
}

/** The page as one file. It may fetch nothing at all. */
export async function wholePage({ title, game, replay }: Contents): Promise<string> {
  const read = async (file: string): Promise<string> => String(await readPageFile(file));
  const [html, code, style, notices] = await Promise.all([
    read("index.html"),
    read("whole.js"),
    read("ballpark.css"),
    read("NOTICES.txt"),
  ]);
  // Either would change where the browser takes the script to end. They occur only in its texts.
  const script = code.replace(/<(?=\/script|!--)/gi, "\\x3c");
  const policy = policyIn(html);
  const sealed = policy
    .replace("script-src 'self'", `script-src ${hashOf(script)}`)
    .replace("style-src 'self'", `style-src ${hashOf(style)}`)
    .replace("img-src 'self'", "img-src")
    .replace(" manifest-src 'self';", "")
    .replace("connect-src 'self'", "connect-src 'none'");
  const name = title.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  let page = html
    .replace(policy, sealed)
    .replace(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
    .replace(/(?<=<title>|<h1>)Ballpark/g, () => name);
  if (replay) page = withData(page, "replay", replay);
  if (game) page = withGame(page, game);
  return withData(page, "licences", notices).replace(
    /<script type="module".*<\/script>/,
    () => `<script type="module">${script}</script>`,
  );
}

/** Whether a file that starts so is one that {@link wholePage} made. */
export function isWholePage(start: string): boolean {
  return /<script type="application\/json" id="(replay">\{"name":".*?","text":".*?ballpark-replay|game">\{"id":"[\w-]+","name":".*?","code":")/.test(
    start,
  );
}

export function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
