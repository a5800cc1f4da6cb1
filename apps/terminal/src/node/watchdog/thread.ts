// The watchdog's own thread. While a plug-in keeps the main thread busy, nothing there hears a
// signal or a key. This does, and ends the program if it was asked to and the main thread stays stuck.
import { spawnSync } from "node:child_process";
import { read, writeSync } from "node:fs";
import { Session } from "node:inspector";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { StopSignal } from "@ballpark/platform";
import { InputDecoder, TerminalModes } from "@ballpark/terminal-io";
import { BEAT_MS, BREAK_IN, type Order, SLOT, type WatchdogData } from "./shared.ts";

/** After so many missed beats it reads the keys itself, and after so many it may end the program. */
const BEATS_UNTIL = { reading: 2, ending: 4 };
const CLEAN_UP_MS = 1500;

const { memory, signals }: WatchdogData = workerData;
const main = parentPort as MessagePort;
const decoder = new InputDecoder();
let asked: StopSignal | undefined;
let missed = 0;
let isReading = false;

// Node gives signals only to the main thread. These two, which it uses there, work in any thread.
const { startListeningIfSignal, stopListeningIfSignal } = require("internal/process/signal");
process.on("newListener", startListeningIfSignal).on("removeListener", stopListeningIfSignal);

function obey(order: Order): void {
  if (typeof order === "object") {
    asked = order.endBy;
    return;
  }
  for (const signal of signals) {
    if (order === "ignore") process.removeAllListeners(signal);
    else process.on(signal, () => obey({ endBy: signal }));
  }
  Atomics.store(memory, SLOT.isDeaf, Number(order === "ignore"));
  Atomics.notify(memory, SLOT.isDeaf);
}

/** In raw mode Ctrl+C is a key like any other. All are passed on, as the main thread may yet come back. */
function readKeys(): void {
  isReading = true;
  read(0, { buffer: new Uint8Array(65_536) }, (error, length, buffer) => {
    isReading = false;
    if (error?.code === "EAGAIN") return;
    if (error || length === 0) return obey({ endBy: "SIGHUP" });
    const bytes = buffer.slice(0, length);
    main.postMessage(bytes);
    for (const event of decoder.decode(bytes))
      if (event.type === "key" && event.ctrl && [event.name, event.base].includes("c"))
        obey({ endBy: "SIGINT" });
  });
}

function end(signal: StopSignal): void {
  // The inspector runs this between two instructions of whatever the main thread is doing.
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: `process.emit("${BREAK_IN}")` });
  // It cannot get in while that thread waits in a call to the system.
  Atomics.wait(memory, SLOT.hasCleanedUp, 0, CLEAN_UP_MS);
  if (Atomics.load(memory, SLOT.isRaw)) resetTerminal();
  obey("ignore");
  process.kill(process.pid, signal);
}

/** Turns off every mode that a screen can have turned on. */
function resetTerminal(): void {
  let codes = "";
  for (const tracking of ["clicks", "motion"] as const) {
    const modes = new TerminalModes((text) => (codes = text), { paste: true });
    modes.enter();
    modes.trackMouse(tracking);
    modes.observe({ type: "keyboard-flags", flags: 0 });
    modes.leave();
    writeSync(1, codes);
  }
  spawnSync("stty", ["sane"], { stdio: "inherit" });
}

setInterval(() => {
  missed = Atomics.exchange(memory, SLOT.beat, 0) ? 0 : missed + 1;
  if (missed >= BEATS_UNTIL.reading && Atomics.load(memory, SLOT.isRaw) && !isReading) readKeys();
  if (missed < BEATS_UNTIL.ending || !asked) return;
  try {
    end(asked);
  } finally {
    // Only reached if the main thread still listens for that signal, or the system cannot send it.
    process.kill(process.pid, "SIGKILL");
  }
}, BEAT_MS);

main.on("message", obey);
obey("listen");
