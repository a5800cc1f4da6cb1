import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import envPaths from "env-paths";
import { followLinks } from "./write-file.ts";

const XDG_DEFAULTS = { data: ".local/share", config: ".config" };

/**
 * The XDG specification says to ignore a relative path. Release 0.1.0 took it from the current
 * folder, so what is there is still read.
 */
function folders(kind: "data" | "config"): [usual: string, ...former: string[]] {
  const home = process.env.BALLPARK_HOME;
  if (home) return [resolve(home)];
  const given = envPaths("ballpark", { suffix: "" })[kind];
  if (isAbsolute(given)) return [given];
  const usual = resolve(homedir(), XDG_DEFAULTS[kind], "ballpark");
  const isFormer = existsSync(given) && followLinks(resolve(given)) !== followLinks(usual);
  return isFormer ? [usual, resolve(given)] : [usual];
}

export function dataPath(name: string): string {
  return join(folders("data")[0], name);
}

/** Where new games go. */
export function replaysFolder(): string {
  return dataPath("replays");
}

/** Where stored games are looked for. */
export function replaysFolders(): string[] {
  return folders("data").map((folder) => join(folder, "replays"));
}

/** Where a file of settings is saved. */
export function configPath(name: string): string {
  return join(folders("config")[0], name);
}

/** Where it is read from: the same place, once it has been saved there. */
export function configSource(name: string): string {
  const paths = folders("config").map((folder) => join(folder, name));
  return paths.find((path) => existsSync(path)) ?? configPath(name);
}

/** Makes a folder and those above it, for this user alone. One that exists is left as it is. */
export function makeFolder(path: string): void {
  mkdirSync(followLinks(path), { recursive: true, mode: 0o700 });
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file may not grow",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a file is in the way",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  EISDIR: "it is a folder",
};

/** A file system error in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function inPlainWords<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}
