import type { Context } from "@ballpark/play/context.ts";
import { messageOf } from "@ballpark/play/errors.ts";
import type { Look } from "@ballpark/play/look/look.ts";
import { lookFor } from "@ballpark/play/look/look.ts";
import { Observable } from "@ballpark/play/observable.ts";
import type { Ending } from "@ballpark/play/platform/platform.ts";
import type { Settings } from "@ballpark/play/settings/settings.ts";
import { Signal } from "@ballpark/play/signal.ts";
import { PluginError } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type { KeyEvent, TerminalEvent } from "@ballpark/terminal-io";
import type { ReactElement } from "react";
import { Display } from "./terminal/display.ts";
import { InputRouter } from "./terminal/input-router.ts";
import { Terminal } from "./terminal/terminal.ts";

/** Why a player cannot be playing just now. */
export type Interruption = "resize" | "resume" | "focus";

export interface Screen {
  readonly id: number;
  readonly element: ReactElement;
  /** Lets a menu find its place again. */
  cursor?: number;
}

const FRESH_NOTICE_MS = 300;
const SLOW_SCREEN_MS = 400;
const LOADING = "Loading... Esc stops waiting.";

/** What every screen stands on: the terminal, the settings, and the stack of screens. */
export class Shell extends Observable {
  readonly context: Context;
  /** The platform's time. What its timers throw goes to {@link Shell.fail}. */
  readonly time: Time;
  readonly terminal: Terminal;
  readonly input: InputRouter;
  readonly display: Display;
  readonly interrupted: Signal<[why: Interruption]> = new Signal();
  /** A key, a click or the window's focus coming back. */
  readonly activity: Signal = new Signal();
  /** An error is about to close the screen. */
  readonly failing: Signal = new Signal();
  /** The last moment to save and to say goodbye. */
  readonly quitting: Signal = new Signal();
  /** What screens remember for the rest of the run, each under a name of its own. */
  readonly memory: Map<string, unknown> = new Map();
  look: Look;
  hasKeyReleases = false;
  /** Only the last is mounted. */
  screens: readonly Screen[] = [];
  /** Whether the first screen is the menu, which outlives a game that fails. */
  hasMenu = false;
  /** A message that lies over every screen for a few seconds. */
  notice: string | undefined;
  #flushSync = (work: () => void): void => work();
  #cancelNotice: (() => void) | undefined;
  #screensOpened = 0;
  #isQuitting = false;
  #noticeAt = 0;
  #lastWork: Promise<unknown> = Promise.resolve();
  /** While a screen is being made, the input that waits for it. */
  #waiting: { readonly keys: KeyEvent[]; readonly giveUp: (() => void) | undefined } | undefined;

  constructor(context: Context) {
    super();
    const { platform } = context;
    this.context = context;
    this.time = {
      now: () => platform.time.now(),
      after: (ms, callback) => platform.time.after(ms, () => this.#guarded(callback)),
    };
    this.terminal = new Terminal(platform.tty, this.time);
    this.input = new InputRouter(this.time, () => this.hasKeyReleases);
    this.look = lookFor(this.settings, platform.capabilities);
    this.display = new Display(this.terminal, this.look, (draw) => platform.soon(draw), this.fail);
  }

  get settings(): Settings {
    return this.context.settings.current;
  }

  /** Takes the terminal over. `flushSync` does some work and has React render what it changed. */
  start(flushSync: (work: () => void) => void): void {
    const { platform, notices } = this.context;
    this.#flushSync = flushSync;
    platform.onStop((ending) => ("error" in ending ? this.fail(ending.error) : this.#quit(ending)));
    this.terminal.reset.listen((cause) => {
      this.interrupted.emit(cause);
      this.changed();
    });
    this.terminal.input.listen((events) => this.#receive(events));
    // A notice may come up in the middle of a render.
    const undivert = notices.divert((message) => Promise.resolve(message).then(this.tell));
    platform.onExit(() => {
      undivert();
      this.terminal.rescue();
    }, "first");
    this.terminal.open();
  }

  changeSettings(changes: Partial<Settings>): void {
    this.context.settings.change(changes);
    this.look = lookFor(this.settings, this.context.platform.capabilities);
    if ("look" in changes || "ascii" in changes) this.display.setLook(this.look);
    this.changed();
  }

  readonly tell = (message: string | undefined): void => {
    this.#cancelNotice?.();
    this.notice = message;
    this.#noticeAt = this.time.now();
    if (message)
      this.#cancelNotice = this.time.after(2000 + 40 * message.length, () => this.tell(undefined));
    this.changed();
  };

  open(element: ReactElement): void {
    this.#show([...this.screens, { id: ++this.#screensOpened, element }]);
  }

  replace(element: ReactElement): void {
    this.screens = this.screens.slice(0, -1);
    this.open(element);
  }

  /** Shows a screen that takes a moment to make, or says why it cannot be made. Keys wait for it. */
  showWhenReady(how: "open" | "replace", make: () => Promise<ReactElement>): void {
    const keys: KeyEvent[] = [];
    const finish = (work: () => void): boolean => {
      if (this.#waiting?.keys !== keys || this.#isQuitting) return false;
      this.#waiting = undefined;
      cancelNotice();
      if (this.notice === LOADING) this.tell(undefined);
      this.#flushSync(work);
      return true;
    };
    // Only a module can keep a screen waiting for long, and that is before the screen is opened.
    const cancelNotice = this.time.after(SLOW_SCREEN_MS, () => {
      if (how === "replace") return;
      this.#waiting = { keys, giveUp: () => finish(() => {}) };
      this.tell(LOADING);
    });
    this.#waiting = { keys, giveUp: undefined };
    make().then(
      (screen) => finish(() => this[how](screen)) && this.#receive(keys),
      // What was typed ahead was meant for the screen that did not come.
      (error) => finish(() => this.tell(messageOf(error))),
    );
  }

  /** Goes to the screen before, or quits from the first. */
  readonly back = (): void => {
    if (this.screens.length <= 1) this.#quit({});
    else this.#show(this.screens.slice(0, -1));
  };

  /** Delays the exit until some brief work is done. */
  finishFirst(work: Promise<unknown>): void {
    this.#lastWork = Promise.all([this.#lastWork, work]);
  }

  /** Ends the program with an error. A plug-in's fault only ends its game, if there is a menu to go back to. */
  readonly fail = (error: unknown): void => {
    this.failing.emit();
    if (error instanceof PluginError && this.hasMenu) {
      this.#show(this.screens.slice(0, 1));
      this.tell(error.message);
    } else {
      this.#quit({ error });
    }
  };

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  #show(screens: readonly Screen[]): void {
    this.screens = screens;
    // A fresh notice is about the screen that is opening; an older one, about the last.
    if (this.time.now() - this.#noticeAt > FRESH_NOTICE_MS) this.notice = undefined;
    this.changed();
  }

  #quit(ending: Ending): void {
    if (this.#isQuitting) return;
    this.#isQuitting = true;
    const exit = (): void => this.context.platform.exit(ending);
    this.terminal
      .close()
      .finally(() => this.#lastWork)
      .then(exit, exit);
    this.quitting.emit();
  }

  /** Keys from one read must each meet the screen that the key before left. */
  #receive(events: readonly TerminalEvent[]): void {
    for (const event of events) {
      if (!this.#isQuitting) this.#flushSync(() => this.#guarded(() => this.#dispatch(event)));
    }
  }

  #dispatch(event: TerminalEvent): void {
    if (this.hasKeyReleases !== this.terminal.modes.reportsReleases) {
      this.hasKeyReleases = this.terminal.modes.reportsReleases;
      this.changed();
    }
    if (event.type === "focus") {
      if (event.focused) this.activity.emit();
      else this.interrupted.emit("focus");
    } else if (event.type === "key" && event.ctrl && event.phase !== "release") {
      if (event.phase === "press") this.#shortcut(event.name);
    } else if (event.type === "key" || event.type === "mouse") {
      this.activity.emit();
      if (!this.#waiting) this.input.route(event, () => this.#flushSync(() => {}));
      // A click was aimed at the screen that is going.
      else if (event.type === "mouse") return;
      else if (event.name === "escape" && this.#waiting.giveUp) this.#waiting.giveUp();
      else this.#waiting.keys.push(event);
    }
  }

  #shortcut(name: string): void {
    if (name === "c") this.#quit({ signal: "SIGINT" });
    else if (name === "z") void this.terminal.suspend();
    else if (name === "l") this.display.setLook(this.look);
  }
}
