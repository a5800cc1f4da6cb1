import { constants } from "node:os";
import type { ExitCause, Printer, StopSignal } from "@ballpark/platform";
import { messageOf, UsageError } from "@ballpark/platform";
import { ownProcess } from "./own-process.ts";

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
export function exit(printer: Printer, ending: ExitCause = {}): never {
  ownProcess.exit(report(printer, ending));
}

/** An exit drops what is queued for a pipe, and with it any error that stands behind a bot's log. */
export function exitWhenWritten(printer: Printer, ending: ExitCause = {}): void {
  const status = report(printer, ending);
  ownProcess.writeOut(
    "",
    (error) => (error && status === 0) || ownProcess.writeError("", () => ownProcess.exit(status)),
  );
}

function report(printer: Printer, ending: ExitCause): number {
  if (ending.signal) return 128 + (constants.signals[ending.signal] ?? SIGBREAK);
  if (!("error" in ending)) return 0;
  printer.warn(`ballpark: ${messageOf(ending.error)}`);
  return ending.error instanceof UsageError ? 2 : 1;
}
