import { readFile } from "node:fs/promises";

/** All that is ever served, by name. */
export const PAGE_TYPES = {
  "index.html": "text/html",
  "ballpark.js": "text/javascript",
  "webgl.js": "text/javascript",
  "ballpark.css": "text/css",
  "NOTICES.txt": "text/plain",
} as const;

export type PageFile = keyof typeof PAGE_TYPES;

/** The build puts the page beside the command. */
export function readPageFile(name: PageFile): Promise<string> {
  return readFile(new URL(`web/${name}`, import.meta.url), "utf8");
}

/** The page carries its policy, so that it holds on any web host. */
export function policyIn(html: string): string {
  return /"Content-Security-Policy" content="([^"]+)"/.exec(html)?.[1] ?? "default-src 'none'";
}
