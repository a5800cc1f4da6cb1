import { detectCapabilities } from "@ballpark/terminal-io";
import type { Options } from "./start.ts";

export type Environment = Readonly<Record<string, string>>;

/** What an ordinary terminal can show, after some changes to its environment. */
export function terminalWith(changes: Environment): Options {
  const env = { LANG: "C.UTF-8", TERM: "xterm-256color", ...changes };
  return { capabilities: detectCapabilities(env, "linux") };
}
