#!/usr/bin/env node
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { exitWithError } from "./cli/errors.ts";
import { createProgram } from "./cli/program.ts";

// A reader that has seen enough, as in `ballpark … | head -1`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(0);
  });
}

// Node aborts if it cannot reset a terminal that has hung up, but skips one that is closed.
const terminals = [0, 1, 2].filter(isatty);
process.on("exit", () => {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
});

createProgram().parseAsync().catch(exitWithError);
