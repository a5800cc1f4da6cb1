import { warn } from "./output.ts";

/** A wrong call. Any other error is a failure. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function exitWithError(error: unknown): never {
  warn(`ballpark: ${messageOf(error)}`);
  process.exit(error instanceof UsageError ? 2 : 1);
}
