import { REPLAY_LIMITS } from "@ballpark/core";
import type { ExitCause, Modules, Platform, Screen, Speaker } from "@ballpark/platform";
import { Printer, Signal } from "@ballpark/platform";
import { SystemTime } from "@ballpark/rng-clock";
import { chooseFile } from "./choose-file.ts";
import { pageNetwork } from "./network.ts";
import { share } from "./share.ts";
import type { BrowserStore } from "./store/browser-store.ts";
import { ticket } from "./ticket.ts";

interface Parts {
  readonly screen: Screen;
  readonly store: BrowserStore;
  readonly speaker: Speaker;
  /** The app has ended, though the page is still there. */
  onEnd(ending: ExitCause): void;
}

function noModules(): never {
  throw new Error("Modules need a terminal: a page has only the built-in games and bots.");
}

const MODULES: Modules = {
  resolve: (path) => path,
  loadGame: async () => noModules(),
  watchGame: noModules,
  expectBot: noModules,
  loadBot: async () => noModules(),
};

/** This page and its browser. */
export function pagePlatform({ screen, store, speaker, onEnd }: Parts): Platform {
  const exits = { first: new Signal(), rest: new Signal() };
  let hasEnded = false;
  /** Whether this tab has a seat to come back to, so that a reload must not say goodbye. */
  let isSeated = false;
  const exit = (ending: ExitCause = {}): void => {
    if (hasEnded) return;
    hasEnded = true;
    exits.first.emit();
    exits.rest.emit();
    void screen.close();
    onEnd(ending);
  };
  window.addEventListener("pagehide", () => {
    if (!isSeated && !hasEnded) exits.rest.emit();
    hasEnded = true;
    store.close();
  });
  let onStop: (ending: ExitCause) => void = exit;
  // Errors of the browser's own, and of its extensions, come without an object.
  window.addEventListener("error", ({ error }) => error && onStop({ error }));
  window.addEventListener("unhandledrejection", ({ reason }) => onStop({ error: reason }));

  return {
    screen,
    store,
    speaker,
    capabilities: {
      colorDepth: 24,
      unicode: true,
      get lightBackground() {
        return matchMedia("(prefers-color-scheme: light)").matches;
      },
      get reducedMotion() {
        return matchMedia("(prefers-reduced-motion)").matches;
      },
      pixelMode: "sextant",
    },
    printer: new Printer(console.log, console.warn),
    lines: { isTyped: false, async *read() {}, close() {} },
    network: pageNetwork,
    modules: MODULES,
    page: {
      share,
      isHidden: () => document.hidden,
      async chooseFile(maxBytes = REPLAY_LIMITS.bytes) {
        const file = await chooseFile(maxBytes);
        return file && store.addFile(file.name, file.text);
      },
    },
    ticketFor: () => ({
      read: ticket.read,
      write(text) {
        isSeated = text !== undefined;
        ticket.write(text);
      },
    }),
    time: new SystemTime(),
    entropy: (bytes) => crypto.getRandomValues(bytes as Uint8Array<ArrayBuffer>),
    userName: "Guest",
    date: Date.now,
    soon: taskQueue(),
    onStop(listener) {
      onStop = listener;
    },
    onExit: (listener, order) => exits[order ?? "rest"].listen(listener),
    exit,
  };
}

/** A timer would wait 4 ms, or a second in a hidden tab. A message does not. */
function taskQueue(): (callback: () => void) => void {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return (callback) => {
    waiting.push(callback);
    port2.postMessage(undefined);
  };
}
