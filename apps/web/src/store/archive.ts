import type { Browser } from "./browser.ts";

const REPLAYS = "replays";
const PAGE_SIZE = 250;
/** Safari may never answer the first call. */
const OPEN_MS = 5000;

export interface Archived {
  readonly name: string;
  readonly text: string;
}

/** Replays in IndexedDB, which has room for thousands but never answers at once. Any call may reject. */
export class Archive {
  readonly #browser: Browser;
  #database: Promise<IDBDatabase> | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** Every replay, the latest page first. */
  async *pages(): AsyncGenerator<Archived[]> {
    const names = await this.#ask("readonly", (replays) => replays.getAllKeys());
    while (names.length > 0) {
      const page = names.splice(-PAGE_SIZE);
      const range = this.#browser.IDBKeyRange.bound(page[0], page.at(-1));
      yield await this.#ask("readonly", (replays) => replays.getAll(range));
    }
  }

  /** All of them, or none. */
  async put(first: Archived, ...rest: Archived[]): Promise<void> {
    await this.#ask("readwrite", (replays) => {
      for (const replay of rest) replays.put(replay);
      return replays.put(first);
    });
  }

  async remove(name: string): Promise<void> {
    await this.#ask("readwrite", (replays) => replays.delete(name));
  }

  /** Answers once the disk has it, since the other copy is then let go. */
  async #ask<T>(mode: IDBTransactionMode, ask: (of: IDBObjectStore) => IDBRequest<T>): Promise<T> {
    this.#database ??= this.#open().catch((error) => {
      this.#database = undefined;
      throw error;
    });
    const transaction = (await this.#database).transaction(REPLAYS, mode, { durability: "strict" });
    const request = ask(transaction.objectStore(REPLAYS));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = this.#browser.indexedDB.open(this.#browser.storageName, 1);
      this.#browser.time.after(OPEN_MS, () => reject(new Error("IndexedDB does not answer")));
      request.onupgradeneeded = () =>
        request.result.createObjectStore(REPLAYS, { keyPath: "name" });
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // The browser closes it when the player clears the site's data.
        request.result.onclose = () => {
          this.#database = undefined;
        };
        resolve(request.result);
      };
    });
  }
}
