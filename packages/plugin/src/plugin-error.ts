import { printable } from "@ballpark/ascii-renderer";

export const NO_CHANGE = "A state must not be changed: make a new one";

/** A fault of a plug-in. Its message names the module and the cause. */
export class PluginError extends Error {
  override readonly name = "PluginError";

  /** `source` is the module's path, and `problem` what is wrong with it. */
  constructor(source: string, problem: string, cause?: unknown) {
    super(`${source}: ${problem}${/[.?!]$/.test(problem) ? "" : "."}`, { cause });
  }
}

/** Any value in a few characters, much as its author would write it. */
export function shown(value: unknown): string {
  const text = spelled(value);
  return printable(text, 60, "...");
}

function spelled(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return "an object";
  }
}

/** Runs a part of a plug-in. Whatever it throws becomes an error that says where. */
export function blaming<T>(source: string, part: string, run: () => T): T {
  let result: T;
  try {
    result = run();
  } catch (error) {
    throw blamed(source, part, error);
  }
  if (!(result instanceof Promise)) return result;
  result.catch(() => {});
  throw new PluginError(source, `${part} returned a promise, but must answer at once`);
}

/** What a part of a plug-in threw, as an error that says where. */
export function blamed(source: string, part: string, error: unknown): PluginError {
  if (error instanceof PluginError) return error;
  const problem = `${part} threw${lineOf(error, source)}: ${causeOf(error)}`;
  return new PluginError(source, problem, error);
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return shown(error);
  // How the engines say that something frozen was changed.
  const isChange = /read.?only|not extensible|Cannot delete property/i.test(error.message);
  return isChange ? `${error.message}. ${NO_CHANGE}` : error.message;
}

let lineOf = lineInSource;

/** For a loader that knows all of a plug-in's files. `find` gives words such as " at line 7 of rules.ts". */
export function findLinesBy(find: (error: unknown) => string): void {
  lineOf = find;
}

function lineInSource(error: unknown, source: string): string {
  const file = encodeURI(source.split(/[/\\]/).at(-1) ?? "");
  const after = error instanceof Error ? error.stack?.split(`/${file}:`)[1] : undefined;
  const line = Number.parseInt(after ?? "", 10);
  return line > 0 ? ` at line ${line}` : "";
}
