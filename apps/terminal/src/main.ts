#!/usr/bin/env node
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { Printer } from "@ballpark/play/platform/printer.ts";
import { createProgram } from "./cli/program.ts";
import { exit } from "./node/exit.ts";

// These are the streams' own methods, so that our lines still go out while a module's are diverted.
const printer = new Printer(
  process.stdout.write.bind(process.stdout),
  process.stderr.write.bind(process.stderr),
);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as in `ballpark … | head -1`, is no failure.
  if (error.code === "EPIPE") process.exit(0);
  // A terminal that has hung up ends the program by its own signal.
  if (!process.stdout.isTTY) exit(printer, { error: `cannot write the output: ${error.message}.` });
});
// With nowhere left to report to, the work itself can still be done.
process.stderr.on("error", () => {});

// Node aborts if it cannot reset a terminal that has hung up, but skips one that is closed.
const terminals = [0, 1, 2].filter(isatty);
process.on("exit", () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

createProgram(printer, async () => (await import("./node/platform.ts")).nodePlatform(printer))
  .parseAsync()
  .then(exitWhenDone, (error) => exit(printer, { error }));

/** A user's module may have left a timer running, which would keep a finished command alive. */
function exitWhenDone(): void {
  if (process.stdin.isRaw) return;
  process.stdout.write("", (error) => error || process.stderr.write("", () => process.exit()));
}
