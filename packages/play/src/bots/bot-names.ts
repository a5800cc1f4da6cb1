import { printable } from "@ballpark/ascii-renderer";
import { fileNameOf } from "../format.ts";

const EXEC = "exec:";

/** The command of a bot that is named as `exec:COMMAND`. */
export function commandOf(who: string): string | undefined {
  const text = who.trimStart();
  return text.toLowerCase().startsWith(EXEC) ? text.slice(EXEC.length).trim() : undefined;
}

/** A bot in one word: a module's file, or a program's first file, or else the program. */
export function shortNameOf(who: string): string {
  const command = commandOf(who);
  if (command === undefined) return fileNameOf(who);
  const words = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? [])
    .filter((word) => !/^-|=/.test(word))
    .map((word) => fileNameOf(word.replace(/^["']|["']$/g, "")));
  const file = words.find((word) => /^[^;(]+\.[a-z]\w{0,4}$/i.test(word) && !/\.exe$/i.test(word));
  return printable(file ?? words[0] ?? "program", 40, "...");
}

/** A bot as a replay names it. A replay may be shared, and folders and arguments are nobody else's business. */
export function publicNameOf(who: string): string {
  if (commandOf(who) !== undefined) return `${EXEC}${shortNameOf(who)}`;
  return who === fileNameOf(who) ? who : `./${fileNameOf(who)}`;
}
