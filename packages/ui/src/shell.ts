import { BotFault } from "@ballpark/arena";
import type { ExitCause, Screen, ScreenEvent } from "@ballpark/platform";
import { messageOf, Observable, Signal } from "@ballpark/platform";
import type { Context, Look, Settings } from "@ballpark/play";
import { lookFor } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import { PluginError } from "@ballpark/plugin";
import type { Time } from "@ballpark/rng-clock";
import type { ReactElement } from "react";
import { Display } from "./display.ts";
import { InputQueue, shortcutOf } from "./input/input-queue.ts";
import { InputRouter } from "./input/input-router.ts";
import { isTooSmall, layoutSize } from "./window.ts";

/** Why a player cannot be playing just now. */
export type Interruption = "resize" | "resume" | "focus";

interface StackEntry {
  readonly id: number;
  readonly element: ReactElement;
  /** Lets a menu find its place again. */
  cursor?: number;
}

const FRESH_NOTICE_MS = 300;
const SLOW_SCREEN_MS = 400;
const LOADING = "Loading... Esc stops waiting.";

/** What every screen stands on: input, the display, the settings, and the stack of screens. */
export class Shell extends Observable {
  readonly context: Context;
  /** The platform's time. What its timers throw goes to {@link Shell.fail}. */
  readonly time: Time;
  readonly router: InputRouter;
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
  /** Only the last is mounted. */
  screens: readonly StackEntry[] = [];
  /** Whether the first screen is the menu, which outlives a game that fails. */
  hasMenu = false;
  /** Takes the fault of a game or a bot, for a screen that outlives it. */
  onFault: ((fault: Error) => void) | undefined;
  /** A message that lies over every screen for a few seconds. */
  notice: string | undefined;
  readonly #screen: Screen;
  readonly #queue: InputQueue;
  #isAmbiguousWide = false;
  #flushSync = (work: () => void): void => work();
  #cancelNotice: (() => void) | undefined;
  #screensOpened = 0;
  #isQuitting = false;
  #noticeAt = 0;
  readonly #lastWork: ((ending: ExitCause) => Promise<unknown>)[] = [];

  constructor(context: Context) {
    super();
    const { platform } = context;
    this.context = context;
    this.time = {
      now: () => platform.time.now(),
      after: (ms, callback) => platform.time.after(ms, () => this.#guarded(callback)),
    };
    const soon = (callback: () => void): void => platform.soon(callback);
    this.#screen = platform.screen;
    this.display = new Display(platform.screen, {
      look: () => this.look,
      targets: () =>
        isTooSmall(this.windowSize)
          ? { controls: [], buttons: [] }
          : this.router.targets.show(this.time.now()),
      soon,
      fail: this.fail,
    });
    this.#queue = new InputQueue({
      time: this.time,
      soon,
      handle: (event, at) => this.#handle(event, at),
      onBacklog: (isBehind) => this.display.hold(isBehind),
    });
    this.router = new InputRouter({
      time: this.time,
      hasReleases: () => this.hasKeyReleases,
      leaveKey: () => (this.screens.length > 1 ? this.settings.keys.leave : undefined),
      settle: () => this.#flushSync(() => {}),
      tell: this.tell,
    });
    this.look = this.#restyle(true);
  }

  get windowSize(): Size {
    return this.#screen.size;
  }

  /** The size that screens are laid out for. */
  get size(): Size {
    return layoutSize(this.windowSize);
  }

  get hasKeyReleases(): boolean {
    return this.#screen.hasKeyReleases;
  }

  get makeRoom(): Screen["makeRoom"] {
    return this.#screen.makeRoom;
  }

  get hasMouse(): boolean {
    return this.#screen.hasMouse;
  }

  get isTouched(): boolean {
    return this.#screen.isTouched;
  }

  get targetSize(): Size {
    return this.#screen.targetSize;
  }

  /** A page is closed with its tab, so there the first screen is as far back as one can go. */
  get canQuit(): boolean {
    return !this.context.platform.page;
  }

  get settings(): Settings {
    return this.context.settings.current;
  }

  /** Takes the screen over. `flushSync` does some work and has React render what it changed. */
  start(flushSync: (work: () => void) => void): void {
    const { platform, notices } = this.context;
    this.#flushSync = flushSync;
    platform.onStop((ending) => ("error" in ending ? this.fail(ending.error) : this.#quit(ending)));
    this.finishFirst(async ({ signal }) => platform.processes?.[signal ? "killAll" : "closeAll"]());
    // A notice may come up in the middle of a render.
    const undivert = notices.divert((message) => Promise.resolve(message).then(this.tell));
    platform.onExit(undivert, "first");
    this.context.settings.reloaded.listen(() => {
      this.look = this.#restyle(true);
      this.changed();
    });
    this.#screen.open({
      onEvents: (events) => this.#queue.add(events),
      onChange: (cause) => {
        if (cause !== "abilities") this.interrupted.emit(cause);
        else this.look = this.#restyle(this.#isAmbiguousWide !== this.#screen.drawsAmbiguousWide);
        this.display.drawSoon();
        this.changed();
      },
      onReady: this.display.catchUp,
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.context.settings.change(changes);
    this.look = this.#restyle("look" in changes || "ascii" in changes);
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
    const wait = this.#queue.wait();
    let isOver = false;
    const finish = (work: () => void, deliversKeys = false): void => {
      if (isOver || this.#isQuitting) return;
      isOver = true;
      const deliver = wait.end();
      cancelNotice();
      if (this.notice === LOADING) this.tell(undefined);
      this.#flushSync(work);
      if (deliversKeys) deliver();
    };
    // Only a module can keep a screen waiting for long, and that is before the screen is opened.
    const cancelNotice = this.time.after(SLOW_SCREEN_MS, () => {
      if (how === "replace") return;
      wait.onEscape = () => finish(() => {});
      this.tell(LOADING);
    });
    make().then(
      (screen) => finish(() => this[how](screen), true),
      // What was typed ahead was meant for the screen that did not come.
      (error) => finish(() => this.tell(messageOf(error))),
    );
  }

  /** Goes to the screen before, or quits from the first. */
  readonly back = (): void => {
    if (this.screens.length > 1) this.#show(this.screens.slice(0, -1));
    else if (this.canQuit) this.#quit({});
  };

  /** Delays the exit for some work, which starts once the terminal is restored. */
  finishFirst(work: (ending: ExitCause) => Promise<unknown>): void {
    this.#lastWork.push(work);
  }

  /** Ends the program with an error. A plug-in's fault only ends its game, if there is a menu to go back to. */
  readonly fail = (error: unknown): void => {
    this.failing.emit();
    const isFault = error instanceof PluginError || error instanceof BotFault;
    if (isFault && this.onFault) {
      this.onFault(error);
    } else if (isFault && this.hasMenu) {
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

  #show(screens: readonly StackEntry[]): void {
    this.screens = screens;
    // A fresh notice is about the screen that is opening; an older one, about the last.
    if (this.time.now() - this.#noticeAt > FRESH_NOTICE_MS) this.notice = undefined;
    this.changed();
  }

  #quit(ending: ExitCause): void {
    if (this.#isQuitting) return;
    this.#isQuitting = true;
    const exit = (): void => this.context.platform.exit(ending);
    this.#screen
      .close()
      .finally(() => Promise.all(this.#lastWork.map((work) => work(ending))))
      .then(exit, exit);
    this.quitting.emit();
  }

  /** Gives the look for the settings and the screen as they are now. */
  #restyle(repaints: boolean): Look {
    const { capabilities } = this.context.platform;
    const ambiguousWide = this.#screen.drawsAmbiguousWide;
    const chosen = lookFor(this.settings, capabilities);
    this.#isAmbiguousWide = ambiguousWide;
    if (repaints || chosen.palette.background !== this.look.palette.background) {
      this.#screen.restyle({ ...chosen, ambiguousWide });
      this.display.drawSoon();
    }
    // Lines and blocks would be drawn two cells wide, so pictures keep to ASCII. Names need not.
    const look = ambiguousWide ? lookFor({ ...this.settings, ascii: true }, capabilities) : chosen;
    return { ...look, isPage: this.context.platform.page !== undefined };
  }

  /** Keys from one read must each meet the screen that the key before left. */
  #handle(event: ScreenEvent, at: number): void {
    if (this.#isQuitting) return;
    const work = (): void => this.#guarded(() => this.#dispatch(event, at));
    if (event.type === "key" && this.router.front?.keepsUpWith?.includes(event.name)) {
      work();
    } else {
      this.#flushSync(() => {});
      this.#flushSync(work);
    }
  }

  #dispatch(event: ScreenEvent, at: number): void {
    if (event.type === "focus") {
      if (event.focused) this.activity.emit();
      else this.interrupted.emit("focus");
    } else if (event.type === "key" && event.ctrl && event.phase !== "release") {
      this.#shortcut(shortcutOf(event));
    } else {
      this.activity.emit();
      this.router.route(event, at);
    }
  }

  #shortcut(name: string | undefined): void {
    if (name === "c") this.#quit({ signal: "SIGINT" });
    else if (name === "z") this.#screen.suspend?.();
    else if (name === "l") this.#restyle(true);
  }
}
