import { constants } from "node:os";

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** Exits with the status that a shell reports for the signal, but runs the exit handlers. */
export function exitBy(signal: EndingSignal): never {
  process.exit(128 + constants.signals[signal]);
}

export function onEndingSignal(listener: (signal: EndingSignal) => void): void {
  for (const signal of ENDING_SIGNALS) process.on(signal, () => listener(signal));
}
