import { createHash } from "node:crypto";
import { policyIn, readPageFile } from "./page-files.ts";

/** The page as one file, with a replay in it that it plays. It may fetch nothing at all. */
export async function replayPage(name: string, text: string): Promise<string> {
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
  const scripts = [
    dataElement("replay", { name, text }),
    dataElement("licences", notices),
    `<script type="module">${script}</script>`,
  ];
  return html
    .replace(policy, sealed)
    .replace(/ *<link rel="(manifest|apple-touch-icon)".*\n/g, "")
    .replace(/<link rel="stylesheet".*?>/, () => `<style>${style}</style>`)
    .replace(/<script type="module".*<\/script>/, () => scripts.join("\n"));
}

/** Whether a file that starts so is a page that {@link replayPage} made. */
export function isReplayPage(start: string): boolean {
  return /<script type="application\/json" id="replay">\{"name":".*?","text":".*?ballpark-replay/.test(
    start,
  );
}

/** With no `<` left in it, nothing in the value can end its element. */
function dataElement(id: string, value: unknown): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json" id="${id}">${json}</script>`;
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
