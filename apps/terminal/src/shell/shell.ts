import { EventEmitter } from "node:events";
import type { TerminalEvent } from "@ballpark/terminal-io";
import type { ReactElement } from "react";
import { exitWithError } from "../cli/errors.ts";
import { type EndingSignal, exitBy, onEndingSignal } from "../cli/signals.ts";
import { type Look, lookFor } from "../look/look.ts";
import { divertNotices } from "../notices.ts";
import { Observable } from "../observable.ts";
import { type Settings, settingsFrom } from "../settings.ts";
import { saveSettings } from "../storage/settings-file.ts";
import { systemTime } from "../system-time.ts";
import { Display } from "./display.ts";
import { InputRouter } from "./input-router.ts";
import { Terminal } from "./terminal.ts";

/** Why a player cannot be playing just now. */
export type Interruption = "resize" | "resume" | "focus";

interface Events {
  interrupt: [why: Interruption];
  /** A key, a click or the window's focus coming back. */
  activity: [];
  /** The last moment to save and to say goodbye. */
  quit: [];
}

/** How long a stalled link may hold up a signal. A player who quits waits for a restored terminal. */
const SIGNAL_GRACE_MS = 3000;
const FRESH_NOTICE_MS = 300;

/** What every screen stands on: the terminal, the settings, and the stack of screens. */
export class Shell extends Observable {
  readonly events: EventEmitter<Events> = new EventEmitter();
  readonly terminal: Terminal = new Terminal();
  readonly input: InputRouter = new InputRouter(systemTime, () => this.hasKeyReleases);
  readonly display: Display;
  settings: Settings;
  look: Look;
  hasKeyReleases = false;
  /** Only the last is mounted. `cursor` lets a menu find its place again. */
  screens: readonly { readonly id: number; readonly element: ReactElement; cursor?: number }[] = [];
  /** A message that lies over every screen for a few seconds. */
  notice: string | undefined;
  #noticeTimer: NodeJS.Timeout | undefined;
  #screensOpened = 0;
  #isQuitting = false;
  #unsaved: Partial<Settings> | undefined;
  #noticeAt = 0;
  #lastWork: Promise<unknown> = Promise.resolve();

  constructor(settings: Settings) {
    super();
    this.settings = settings;
    this.look = lookFor(settings);
    this.display = new Display(this.terminal, this.look);
  }

  /** Takes the terminal over. `flushSync` does some work and has React render what it changed. */
  start(flushSync: (work: () => void) => void): void {
    const settle = (): void => flushSync(() => {});
    onEndingSignal((signal) => this.#quitBy(signal));
    process.on("uncaughtException", (error) => this.fail(error));
    this.terminal.on("hangup", () => this.#quitBy("SIGHUP"));
    this.terminal.on("reset", (cause) => {
      this.events.emit("interrupt", cause);
      this.changed();
    });
    this.terminal.on("input", (events) => {
      for (const event of events) {
        // Keys from one read must each meet the screen that the key before left.
        if (!this.#isQuitting) flushSync(() => this.#dispatch(event, settle));
      }
    });
    // A notice may come up in the middle of a render.
    const undivert = divertNotices((message) => queueMicrotask(() => this.tell(message)));
    process.prependListener("exit", undivert);
    this.terminal.open();
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings = settingsFrom({}, { ...this.settings, ...changes });
    this.look = lookFor(this.settings);
    if ("look" in changes || "ascii" in changes) this.display.setLook(this.look);
    // One save for all the keys of a read, or a paste would wait for the disk after each letter.
    if (!this.#unsaved) queueMicrotask(() => this.#save());
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.changed();
  }

  tell(message: string | undefined): void {
    clearTimeout(this.#noticeTimer);
    this.notice = message;
    this.#noticeAt = performance.now();
    if (message)
      this.#noticeTimer = setTimeout(() => this.tell(undefined), 2000 + 40 * message.length);
    this.changed();
  }

  open(element: ReactElement): void {
    this.#show([...this.screens, { id: ++this.#screensOpened, element }]);
  }

  replace(element: ReactElement): void {
    this.screens = this.screens.slice(0, -1);
    this.open(element);
  }

  /** Goes to the screen before, or quits from the first. */
  readonly back = (): void => {
    if (this.screens.length <= 1) {
      this.#quit(() => process.exit(0));
      return;
    }
    this.#show(this.screens.slice(0, -1));
  };

  /** Delays the exit until some brief work is done. */
  finishFirst(work: Promise<unknown>): void {
    this.#lastWork = Promise.all([this.#lastWork, work]);
  }

  readonly fail = (error: unknown): void => this.#quit(() => exitWithError(error));

  #show(screens: Shell["screens"]): void {
    this.screens = screens;
    // A fresh notice is about the screen that is opening; an older one, about the last.
    if (performance.now() - this.#noticeAt > FRESH_NOTICE_MS) this.notice = undefined;
    this.changed();
  }

  #save(): void {
    if (this.#unsaved) saveSettings(this.#unsaved);
    this.#unsaved = undefined;
  }

  #quitBy(signal: EndingSignal): void {
    this.#quit(() => exitBy(signal));
    setTimeout(() => exitBy(signal), SIGNAL_GRACE_MS);
  }

  #quit(exit: () => never): void {
    if (this.#isQuitting) return;
    this.#isQuitting = true;
    this.terminal
      .close()
      .finally(() => this.#lastWork)
      .then(exit, exit);
    this.events.emit("quit");
  }

  #dispatch(event: TerminalEvent, settle: () => void): void {
    if (this.hasKeyReleases !== this.terminal.modes.reportsReleases) {
      this.hasKeyReleases = this.terminal.modes.reportsReleases;
      this.changed();
    }
    if (event.type === "focus") {
      if (event.focused) this.events.emit("activity");
      else this.events.emit("interrupt", "focus");
    } else if (event.type === "key" && event.ctrl && event.phase !== "release") {
      if (event.phase === "press") this.#shortcut(event.name);
    } else if (event.type === "key" || event.type === "mouse") {
      this.events.emit("activity");
      this.input.route(event, settle);
    }
  }

  #shortcut(name: string): void {
    if (name === "c") this.#quit(() => exitBy("SIGINT"));
    else if (name === "z") void this.terminal.suspend();
    else if (name === "l") this.display.setLook(this.look);
  }
}
