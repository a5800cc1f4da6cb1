#!/usr/bin/env node
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { exitWithError } from "./cli/errors.ts";
import { createProgram } from "./cli/program.ts";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as in `ballpark … | head -1`, is no failure.
  if (error.code === "EPIPE") process.exit(0);
  // A terminal that has hung up ends the program by its own signal.
  if (!process.stdout.isTTY) exitWithError(`cannot write the output: ${error.message}.`);
});
// With nowhere left to report to, the work itself can still be done.
process.stderr.on("error", () => {});

// Node aborts if it cannot reset a terminal that has hung up, but skips one that is closed.
const terminals = [0, 1, 2].filter(isatty);
process.on("exit", () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

createProgram().parseAsync().catch(exitWithError);
