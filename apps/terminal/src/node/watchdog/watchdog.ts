import type { Worker } from "node:worker_threads";
import type { StopSignal } from "@ballpark/platform";
import { ENDING_SIGNALS } from "../exit.ts";
import { BEAT_MS, BREAK_IN, type Order, SLOT, type WatchdogData } from "./shared.ts";

const ANSWER_MS = 2000;

export interface Watched {
  /** Keys that came while this thread was busy. */
  onKeys(bytes: Uint8Array): void;
  /** Is called in the middle of code that is stuck. The program ends when it returns. */
  onBreakIn(): void;
}

/** A second thread, by which Ctrl+C, a signal or a closed terminal end the program even if this one is stuck. */
export class Watchdog {
  readonly #memory = new Int32Array(new SharedArrayBuffer(4 * Object.keys(SLOT).length));
  #thread: Worker | undefined;

  set isRaw(isRaw: boolean) {
    Atomics.store(this.#memory, SLOT.isRaw, Number(isRaw));
  }

  /** The program is ending by this signal, and nothing may hold that up. */
  endBy(signal: StopSignal): void {
    this.#order({ endBy: signal });
  }

  /** Runs some work while no thread listens for the signals that end the program. */
  withDefaultSignals(work: () => void, others: readonly NodeJS.Signals[] = []): void {
    const saved = [...ENDING_SIGNALS, ...others].map(
      (signal) => [signal, process.listeners(signal)] as const,
    );
    for (const [signal] of saved) process.removeAllListeners(signal);
    this.#order("ignore");
    this.#waitUntilDeaf(true);
    work();
    for (const [signal, listeners] of saved)
      for (const listener of listeners) process.on(signal, listener);
    this.#order("listen");
    this.#waitUntilDeaf(false);
  }

  /** Returns once it is on guard. Only a plug-in needs it, so most runs never start it. */
  start(watched: Watched): void {
    if (this.#thread) return;
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const memory = this.#memory;
    memory[SLOT.isDeaf] = 1;
    this.#thread = new Worker(new URL("watchdog.js", import.meta.url), {
      workerData: { memory, signals: ENDING_SIGNALS } satisfies WatchdogData,
      execArgv: ["--expose-internals"],
      env: { PATH: process.env.PATH },
    }).on("message", watched.onKeys);
    this.#thread.unref();
    setInterval(() => Atomics.store(memory, SLOT.beat, 1), BEAT_MS).unref();
    process.once(BREAK_IN, () => {
      for (const signal of ENDING_SIGNALS) process.removeAllListeners(signal);
      try {
        watched.onBreakIn();
      } finally {
        Atomics.store(memory, SLOT.hasCleanedUp, 1);
        Atomics.notify(memory, SLOT.hasCleanedUp);
        // The stuck code must not go on.
        Atomics.wait(memory, SLOT.hasCleanedUp, 1);
      }
    });
    this.#waitUntilDeaf(false);
  }

  #order(order: Order): void {
    this.#thread?.postMessage(order);
  }

  #waitUntilDeaf(isDeaf: boolean): void {
    if (this.#thread) Atomics.wait(this.#memory, SLOT.isDeaf, Number(!isDeaf), ANSWER_MS);
  }
}
