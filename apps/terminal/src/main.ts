#!/usr/bin/env node
import { exitWithError } from "./cli/errors.ts";
import { createProgram } from "./cli/program.ts";

// A reader that has seen enough, as in `ballpark … | head -1`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(0);
  });
}

createProgram().parseAsync().catch(exitWithError);
