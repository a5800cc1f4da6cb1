import type { Journal, Status } from "@ballpark/platform";

/** How a journal reaches the store. */
export interface Keeper {
  /** Keeps the text in place of the game at `path`. With a `cause`, it is only in memory. */
  keep(text: string, status: Status, path?: string): { path: string; cause?: string | undefined };
  remove(path: string): void;
  onProblem(cause: string): void;
}

/** A game in progress. Each save writes all of it, as `localStorage` cannot append. */
export class BrowserJournal implements Journal {
  path: string | undefined;
  isSaved = true;
  readonly #keeper: Keeper;
  #text = "";
  #status: Status = "playing";
  /** Whether text has come since the last try, so that full storage is not tried on every tick. */
  #hasNews = false;

  constructor(keeper: Keeper, replaced?: string) {
    this.#keeper = keeper;
    this.path = replaced;
  }

  add(text: string): void {
    this.#text += text;
    this.isSaved = false;
    this.#hasNews = true;
  }

  save(): void {
    this.mark(this.#status);
  }

  /** The browser itself writes to the disk in the background. */
  saveSoon(): void {
    if (this.#hasNews) this.save();
  }

  mark(status: Status): void {
    if (!this.#text || (this.isSaved && status === this.#status)) return;
    const { path, cause } = this.#keeper.keep(this.#text, status, this.path);
    this.path = path;
    this.isSaved = !cause;
    this.#status = status;
    this.#hasNews = false;
    if (cause) this.#keeper.onProblem(cause);
  }

  discard(): void {
    if (this.path) this.#keeper.remove(this.path);
  }
}
