import { userInfo } from "node:os";
import type { ExitCause, Network, Platform, Printer, StopSignal } from "@ballpark/platform";
import { Signal } from "@ballpark/platform";
import { SystemTime } from "@ballpark/rng-clock";
import { detectCapabilities } from "@ballpark/terminal-io";
import { Bell } from "./bell.ts";
import { ENDING_SIGNALS, exit, exitWhenWritten } from "./exit.ts";
import { readLines } from "./lines.ts";
import { ModuleLog } from "./module-log.ts";
import { NodeModules } from "./modules.ts";
import { NodeProcesses } from "./processes/node-processes.ts";
import { fileStore } from "./store/file-store.ts";
import { ticketFor } from "./store/ticket-file.ts";
import { Terminal } from "./terminal.ts";
import { NodeTty } from "./tty.ts";
import { Watchdog } from "./watchdog/watchdog.ts";
import { WORKER_FLAG } from "./worker-flag.ts";

/** How long a stalled link may hold up a signal. A player who quits waits for a restored terminal. */
const SIGNAL_GRACE_MS = 3000;
/** A launcher such as npm passes on a Ctrl+C that this process has already had from the terminal. */
const ECHO_MS = 50;

/** This process and its machine. */
export function nodePlatform(printer: Printer): Platform & { readonly modules: NodeModules } {
  const log = new ModuleLog(printer);
  const modules = new NodeModules(log, () => {
    // A worker is ended by its parent.
    if (process.argv[2] === WORKER_FLAG) return;
    takeSignals();
    watchdog.start({ onKeys: tty.receive, onBreakIn });
  });
  const watchdog = new Watchdog();
  const exits = { first: new Signal(), rest: new Signal() };
  let onStop: ((ending: ExitCause) => void) | undefined;
  let echoesUntil = 0;
  let hasSignals = false;
  /** Until this is called, signals keep their default, which also ends code that never yields. */
  const takeSignals = (): void => {
    if (!hasSignals) for (const signal of ENDING_SIGNALS) process.on(signal, () => stopBy(signal));
    hasSignals = true;
  };
  const stopBy = (signal: StopSignal): void => {
    if (!onStop) return void dieBy(signal);
    if (signal === "SIGINT" && performance.now() < echoesUntil) return;
    onStop({ signal });
    echoesUntil = performance.now() + ECHO_MS;
    setTimeout(() => {
      // Whoever has the terminal back can press Ctrl+C again, and may prefer to wait.
      if (signal !== "SIGINT" || process.stdin.isRaw) exit(printer, { signal });
    }, SIGNAL_GRACE_MS);
  };
  /** As by the signal's default, so that a shell stops its loop too, but once the children have gone. */
  const dieBy = async (signal: StopSignal): Promise<void> => {
    await processes.killAll();
    printer.clearStatus();
    // Windows cannot send a signal, and has only the status to show for one.
    if (process.platform === "win32") exit(printer, { signal });
    watchdog.withDefaultSignals(() => process.kill(process.pid, signal));
  };
  const onBreakIn = (): void => {
    const place = modules.placeInGame;
    tty.isExiting = true;
    screen.rescue();
    exits.first.emit();
    if (process.stdin.isRaw) tty.setRaw(false);
    if (place) printer.warn(`ballpark: stopped in the middle of the game${place}.`);
    process.emit("exit", 1);
  };
  const processes = new NodeProcesses(log, takeSignals);
  const tty = new NodeTty(watchdog, () => stopBy("SIGHUP"));
  const time = new SystemTime();
  const soon = (callback: () => void): void => void setImmediate(callback);
  const screen = new Terminal(tty, { time, soon });
  process.prependListener("exit", () => {
    tty.isExiting = true;
    screen.rescue();
    exits.first.emit();
    exits.rest.emit();
  });
  process.on("uncaughtException", (thrown) => {
    const error = modules.blame(thrown);
    if (onStop) onStop({ error });
    else if (thrown?.name !== "BotFault") exit(printer, { error });
    else void processes.closeAll().then(() => exitWhenWritten(printer, { error }));
  });

  return {
    screen,
    speaker: new Bell(time, (text, onSent) => tty.write(text, onSent)),
    printer,
    modules,
    processes,
    capabilities: detectCapabilities(process.env, process.platform),
    lines: {
      get isTyped() {
        return process.stdin.isTTY;
      },
      read: () => readLines(process.stdin),
      close: () => void process.stdin.destroy(),
    },
    store: fileStore,
    ticketFor,
    network: lazyNetwork(),
    time,
    entropy: (bytes) => crypto.getRandomValues(bytes),
    userName: loginName(),
    date: Date.now,
    soon,
    onStop(listener) {
      takeSignals();
      onStop = listener;
    },
    onExit: (listener, order) => exits[order ?? "rest"].listen(listener),
    exit(ending) {
      // A plug-in may have a listener for the exit.
      if (ending?.signal) watchdog.endBy(ending.signal);
      exit(printer, ending);
    },
  };
}

/** Sockets are slow to load, and most runs open none. */
function lazyNetwork(): Network {
  let sockets: Promise<Network> | undefined;
  const load = (): Promise<Network> => {
    sockets ??= import("./sockets.ts").then(({ Sockets }) => new Sockets());
    return sockets;
  };
  return {
    listen: async (request, accept) => (await load()).listen(request, accept),
    connect: async (address) => (await load()).connect(address),
    closed: async () => (await sockets)?.closed(),
  };
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run under a user id that has no name.
    return process.env.USER || "Player 1";
  }
}
