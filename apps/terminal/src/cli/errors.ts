import { printable } from "@ballpark/ascii-renderer";

/** A wrong call. Any other error is a failure. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Prints a line to standard error. It may quote a user, a file or a peer, so it is kept to text. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message.trim().replace(/\s*\n\s*/g, " "), 600, "...")}\n`);
}

export function exitWithError(error: unknown): never {
  warn(`ballpark: ${messageOf(error)}`);
  process.exit(error instanceof UsageError ? 2 : 1);
}
