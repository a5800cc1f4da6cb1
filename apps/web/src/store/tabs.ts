// Which tabs are alive. Web Locks would tell, but they need a secure context. So, while any game is
// being played, each tab keeps writing the time under its id.

import type { Browser } from "./browser.ts";
import { LocalFolder } from "./local-folder.ts";

const BEAT_MS = 1000;
/** A tab that is silent for so long has crashed, or has been put to sleep. */
const SILENCE_MS = 3000;
const ANSWER_MS = 200;

export class Tabs {
  readonly ownId: string;
  readonly #browser: Browser;
  readonly #beats: LocalFolder;
  #lastBeat = -Infinity;
  #isClosed = false;
  #stopTimer = (): void => {};

  constructor(browser: Browser) {
    this.ownId = browser.unique();
    this.#browser = browser;
    this.#beats = new LocalFolder(browser, "tabs/");
    // The timers of a hidden tab may run only once a minute, but it hears other tabs at once.
    this.#beats.watch(() => this.beat());
  }

  /** Beats from now on, whenever `isNeeded`. */
  keepBeating(isNeeded: () => boolean): void {
    this.#stopTimer = this.#browser.time.after(BEAT_MS, () => {
      if (isNeeded()) this.beat();
      this.keepBeating(isNeeded);
    });
  }

  beat(): void {
    const now = this.#browser.date();
    if (this.#isClosed || Math.abs(now - this.#lastBeat) < BEAT_MS / 2) return;
    this.#lastBeat = now;
    this.#beats.write(this.ownId, `${now}`);
  }

  isAnotherAlive(id: string): boolean {
    const silence = Math.abs(this.#browser.date() - Number(this.#beats.read(id)));
    return id !== this.ownId && silence < SILENCE_MS;
  }

  /** Gives any of these tabs that seems dead the time to answer, and forgets all that are. */
  async callRoll(ids: readonly string[]): Promise<void> {
    if (ids.some((id) => this.#beats.read(id) && !this.isAnotherAlive(id))) {
      this.beat();
      await new Promise<void>((resolve) => this.#browser.time.after(ANSWER_MS, resolve));
    }
    for (const id of this.#beats.names())
      if (id !== this.ownId && !this.isAnotherAlive(id)) this.#beats.remove(id);
  }

  close(): void {
    this.#isClosed = true;
    this.#stopTimer();
    this.#beats.remove(this.ownId);
  }
}
