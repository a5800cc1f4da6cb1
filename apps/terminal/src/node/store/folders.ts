import { join, resolve } from "node:path";
import envPaths from "env-paths";

function folder(kind: "data" | "config"): string {
  const home = process.env.BALLPARK_HOME;
  return home ? resolve(home) : envPaths("ballpark", { suffix: "" })[kind];
}

export function replaysFolder(): string {
  return join(folder("data"), "replays");
}

export function configPath(name: string): string {
  return join(folder("config"), name);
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
  EISDIR: "it is a folder",
};

/** A file system error in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
