// What kind of bot a file or a folder is.
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { BotFile } from "@ballpark/platform";
import { UsageError } from "@ballpark/platform";

const MODULE = /\.[cm]?[jt]s$/i;
const PROGRAM = /\.(py|sh|exe)$/i;
/** In hex: `#!`, ELF and Mach-O. The executable bit says nothing, as a zip or a FAT disk gives it to every file. */
const PROGRAM_START = /^((efbbbf)?2321|7f454c46|c[ef]faedfe|cafebabe0000000)/;
/** A library or a backup may begin as a program does. */
const NEVER_RUN = /(\.(d\.[cm]?ts|o|so|dylib|bak|orig)|~)$/i;

/** Nothing for a file that Ballpark cannot run. */
export function kindOf(path: string): BotFile["kind"] | undefined {
  if (NEVER_RUN.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
    return undefined;
  if (MODULE.test(path)) return "module";
  return PROGRAM.test(path) || PROGRAM_START.test(startOf(path)) ? "program" : undefined;
}

/** The `bot` or `bot.*` that a folder has, if any. */
export function botInside(folder: string): BotFile | undefined {
  const names = readdirSync(folder).filter((name) => /^bot(\.[^.]+)?$/i.test(name));
  const [name, ...others] = names.filter((each) => kindOf(pathIn(folder, each))).sort();
  if (others.length > 0)
    throw new UsageError(`${folder} has ${[name, ...others].join(" and ")}. Keep one of them.`);
  if (name === undefined) return undefined;
  const who = pathIn(folder, name);
  return { who, kind: kindOf(who) ?? "module", folder };
}

/** `join` would drop a leading `./`, and a file's name could then pass for `exec:COMMAND`. */
export function pathIn(folder: string, name: string): string {
  return folder.replace(/[/\\]+$/, "") + sep + name;
}

function startOf(path: string): string {
  const bytes = Buffer.alloc(8);
  const descriptor = openSync(path, "r");
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString("hex");
}
