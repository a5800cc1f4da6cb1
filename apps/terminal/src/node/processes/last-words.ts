import { basename, dirname, resolve, sep } from "node:path";
import { printable } from "@ballpark/ascii-renderer";

const PYTHON_FRAME = /^ {2}File "(.*)", line (\d+)/gm;

/** Why a program failed, by the end of its standard error. For Python, that has the innermost line of its author's. */
export function lastWords(log: string, program: string): string {
  const frames = [...log.matchAll(PYTHON_FRAME)];
  const own = dirname(resolve(program)) + sep;
  const [, file, line] = frames.findLast(([, at]) => at?.startsWith(own)) ?? [];
  // An exception's message may go on for more lines, and its first is the one with its name.
  const exception = file && /\n(\S.*)/.exec(log.slice(frames.at(-1)?.index))?.[1];
  const words = printable(exception || (log.trim().split("\n").at(-1) ?? ""), 300, "...");
  return file ? `${words}, at ${printable(basename(file))}:${line}` : words;
}
