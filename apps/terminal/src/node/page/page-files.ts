import { readdir, readFile } from "node:fs/promises";

/** The build puts the page beside the command. */
const FOLDER = new URL("web/", import.meta.url);

/** All that is ever served. A script's name has its hash, so that no cache can mix two builds. */
export function listPageFiles(): Promise<string[]> {
  return readdir(FOLDER);
}

export function readPageFile(name: string): Promise<Buffer> {
  return readFile(new URL(name, FOLDER));
}

/** The page carries its policy, so that it holds on any web host. */
export function policyIn(html: string): string {
  return /"Content-Security-Policy" content="([^"]+)"/.exec(html)?.[1] ?? "default-src 'none'";
}
