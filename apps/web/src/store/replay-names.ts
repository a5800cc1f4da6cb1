// A stored game is named as its file would be: by the time, so that names sort by age, and then by
// what became of it. Only one tab ever writes under a name, and no name is used twice.

import { type Status, stampOf } from "@ballpark/platform";
import type { Browser } from "./browser.ts";
import type { Tabs } from "./tabs.ts";

export const FOLDER = "replays/";

export class ReplayNames {
  readonly #browser: Browser;
  readonly #tabs: Tabs;
  #lastTime = 0;

  constructor(browser: Browser, tabs: Tabs) {
    this.#browser = browser;
    this.#tabs = tabs;
  }

  fresh(gameId: string, status: Status): string {
    // Some browsers round the time, and two games must still keep their order.
    this.#lastTime = Math.max(this.#lastTime + 1, this.#browser.date());
    return this.at(this.#lastTime, gameId, status);
  }

  at(time: number, gameId: string, status: Status): string {
    const playing = `.playing-${this.#tabs.ownId}`;
    const mark = { finished: "", unfinished: ".unfinished", playing }[status];
    return `${stampOf(time)}-${gameId}-${this.#browser.unique()}${mark}.ballpark`;
  }

  /** As with files, "playing" means elsewhere. */
  statusOf(name: string): Status {
    const owner = ownerOf(name);
    if (owner) return this.#tabs.isAnotherAlive(owner) ? "playing" : "unfinished";
    return name.endsWith(".unfinished.ballpark") ? "unfinished" : "finished";
  }
}

/** The tab that was last playing it, unless it was finished or left. */
export function ownerOf(name: string): string | undefined {
  return /\.playing-(\w+)\.ballpark$/.exec(name)?.[1];
}

/** The name of a stored game's path. Any other path gives one that no game has. */
export function nameAt(path: string): string {
  return path.startsWith(FOLDER) ? path.slice(FOLDER.length) : "";
}
