import { closeSync, fsyncSync, openSync, renameSync, writeSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import type { Journal, Status } from "@ballpark/platform";
import { causeOf, makeFolder } from "./folders.ts";
import { pathFor } from "./replay-files.ts";
import { removeFile, writeAtomically } from "./write-file.ts";

/**
 * The file of a game in progress. It appears whole, by a rename, and then only grows.
 * No method throws: what cannot be written is kept and tried again with the next save.
 */
export class FileJournal implements Journal {
  /** Where the file is, once there is one. */
  path: string | undefined;
  readonly #gameId: string;
  readonly #onProblem: (cause: string) => void;
  #status: Status = "playing";
  /** Bytes known to be in the file. Replays are ASCII, so a character is a byte. */
  #saved = 0;
  #unsaved = "";
  #isSaving = false;
  /** Whether text has come since `saveSoon` last tried, so that a full disk is not tried on every tick. */
  #hasNews = false;

  /** With `replaced`, the journal takes the place of that file when it is first saved. */
  constructor(gameId: string, onProblem: (cause: string) => void, replaced?: string) {
    this.#onProblem = onProblem;
    this.#gameId = gameId;
    this.path = replaced;
  }

  readonly add = (text: string): void => {
    this.#unsaved += text;
    this.#hasNews = true;
  };

  /** Whether all that was added is in the file. */
  get isSaved(): boolean {
    return this.#unsaved === "";
  }

  /** Writes before it returns. */
  save(): void {
    this.#attempt(() => this.#writeNow(false));
  }

  /** Writes in the background, so that a slow disk costs no frame. */
  saveSoon(): void {
    if (!this.#unsaved || !this.#hasNews || this.#isSaving) return;
    this.#hasNews = false;
    if (this.path && this.#saved > 0) void this.#writeLater(this.path);
    else this.save();
  }

  /** Saves, and renames the file to say what has become of the game. */
  mark(status: Status): void {
    this.#attempt(() => {
      if (status === this.#status && !this.#unsaved) return;
      const from = this.#writeNow(true);
      const to = pathFor(this.#gameId, status, dirname(from));
      renameSync(from, to);
      this.path = to;
      this.#status = status;
    });
  }

  /** Removes the file of a game in which nothing happened. */
  discard(): void {
    const { path } = this;
    if (path) this.#attempt(() => removeFile(path));
  }

  #writeNow(toDisk: boolean): string {
    if (!this.path || this.#saved === 0) return this.#create();
    const descriptor = openSync(this.path, "r+");
    try {
      while (this.#unsaved)
        this.#confirm(this.#saved + writeSync(descriptor, this.#unsaved, this.#saved));
      if (toDisk) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    return this.path;
  }

  #create(): string {
    const path = this.path ?? pathFor(this.#gameId, "playing");
    makeFolder(dirname(path));
    writeAtomically(path, this.#unsaved);
    this.path = path;
    this.#confirm(this.#unsaved.length);
    return path;
  }

  /** Every write names its offset, so it does no harm if a save that waits overtakes this one. */
  async #writeLater(path: string): Promise<void> {
    const [offset, text] = [this.#saved, this.#unsaved];
    this.#isSaving = true;
    try {
      const file = await open(path, "r+");
      const { bytesWritten } = await file.write(text, offset).finally(() => file.close());
      this.#confirm(offset + bytesWritten);
    } catch (error) {
      if (path === this.path) this.#onProblem(causeOf(error));
    }
    this.#isSaving = false;
  }

  #confirm(upTo: number): void {
    if (upTo <= this.#saved) return;
    this.#unsaved = this.#unsaved.slice(upTo - this.#saved);
    this.#saved = upTo;
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#onProblem(causeOf(error));
    }
  }
}
