import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { OwnKeys } from "@ballpark/terminal-io";
import { keysInTerminfo } from "@ballpark/terminal-io";

const SYSTEM_FOLDERS = [
  "/etc/terminfo",
  "/lib/terminfo",
  "/usr/share/terminfo",
  "/usr/lib/terminfo",
];

/** The keys that terminfo gives for this terminal, looked for where ncurses does. With no entry, none. */
export function terminfoKeys(env: NodeJS.ProcessEnv): OwnKeys {
  const { TERM = "", TERMINFO, TERMINFO_DIRS = "", HOME } = env;
  if (!/^[\w+-][\w.+-]*$/.test(TERM)) return {};
  const folders = [
    TERMINFO,
    HOME && join(HOME, ".terminfo"),
    ...TERMINFO_DIRS.split(delimiter),
    ...SYSTEM_FOLDERS,
  ];
  // macOS files an entry under its first letter's code, since its disks ignore letter case.
  const paths = folders.flatMap((folder) =>
    folder
      ? [TERM.charAt(0), TERM.charCodeAt(0).toString(16)].map((part) => join(folder, part, TERM))
      : [],
  );
  try {
    const path = paths.find(existsSync);
    return path ? keysInTerminfo(readFileSync(path)) : {};
  } catch {
    // The keys of all the common terminals are known without it.
    return {};
  }
}
