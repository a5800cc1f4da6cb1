#!/usr/bin/env node
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { createProgram } from "@ballpark/cli";
import type { ExitCause, Platform } from "@ballpark/platform";
import { Printer } from "@ballpark/platform";
import { APP } from "./app.ts";
import { exit, exitWhenWritten } from "./node/exit.ts";
import { ownProcess } from "./node/own-process.ts";
import { WORKER_FLAG } from "./node/worker-flag.ts";

const printer = new Printer(ownProcess.writeOut, ownProcess.writeError, () =>
  process.stderr.isTTY && process.env.TERM !== "dumb" ? process.stderr.columns || 80 : undefined,
);
printer.width = () => process.stdout.columns || undefined;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as in `ballpark … | head -1`, is no failure.
  if (error.code === "EPIPE") ownProcess.exit(0);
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

let platform: Platform | undefined;

if (process.argv[2] === WORKER_FLAG) {
  void import("./series-worker.ts").then(({ serveSeries }) => serveSeries(printer));
} else {
  createProgram(APP, printer, loadPlatform)
    .parseAsync()
    .then(
      () => (process.stdin.isRaw ? undefined : finish({})),
      (error) => finish({ error }),
    );
}

async function loadPlatform(): Promise<Platform> {
  platform = (await import("./node/platform.ts")).nodePlatform(printer);
  return platform;
}

/** A bot, or a timer that a user's module has left, would keep a finished command alive. */
async function finish(ending: ExitCause): Promise<void> {
  await platform?.processes?.closeAll();
  exitWhenWritten(printer, ending);
}
