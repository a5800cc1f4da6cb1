import { constants } from "node:os";
import { messageOf, UsageError } from "@ballpark/play/errors.ts";
import type { Ending, StopSignal } from "@ballpark/play/platform/platform.ts";
import type { Printer } from "@ballpark/play/platform/printer.ts";

export const ENDING_SIGNALS: readonly StopSignal[] = [
  "SIGINT",
  "SIGTERM",
  "SIGHUP",
  // Windows sends this one for Ctrl+Break.
  process.platform === "win32" ? "SIGBREAK" : "SIGQUIT",
];

/** Its number, which Node only has on Windows. */
const SIGBREAK = 21;

/** A signal gets the status that a shell would report for it, but the exit handlers run. */
export function exit(printer: Printer, ending: Ending = {}): never {
  if (ending.signal) process.exit(128 + (constants.signals[ending.signal] ?? SIGBREAK));
  if (!("error" in ending)) process.exit(0);
  printer.warn(`ballpark: ${messageOf(ending.error)}`);
  process.exit(ending.error instanceof UsageError ? 2 : 1);
}
