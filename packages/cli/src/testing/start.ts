import { MemorySockets } from "@ballpark/platform/testing";
import { ManualTime } from "@ballpark/rng-clock";
import { expect, onTestFinished } from "vitest";
import { type Options, Run } from "./run.ts";

export { MemoryStore } from "@ballpark/platform/testing";
export { answer, clickOn, KEYS, kittyKey, press, record } from "@ballpark/ui/testing";
export type { JsonLine, Options, Run } from "./run.ts";

/** The arguments of the command. A text is split at its spaces. */
export type Call = string | readonly string[];

let runsInTest = 0;

/** Starts the app in memory, until the test ends. Its luck is its own, and the same every time. */
export function start(call: Call = [], options: Options = {}): Run {
  const args = typeof call === "string" ? call.trim().split(/ +/) : call;
  const run = new (options.kind ?? Run)({ seed: `${runsInTest++}`, ...options });
  run.launch(args);
  onTestFinished(() => {
    runsInTest = 0;
    run.close();
  });
  return run;
}

/** Runs a command with no terminal, until it ends. */
export function runPiped(call: Call, input = "", options: Options = {}): Promise<Run> {
  return start(call, { ...options, piped: true }).finish(input);
}

/** Options for runs that are to meet each other. */
export function oneNetwork(roundTripMs = 0): { time: ManualTime; network: MemorySockets } {
  const time = new ManualTime();
  return { time, network: new MemorySockets(time, { roundTripMs }) };
}

export function expectRestored(run: Run): void {
  expect(run.isOpen).toBe(false);
}
