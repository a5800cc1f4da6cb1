import type { Browser } from "./browser.ts";

/** The keys of `localStorage` that start alike. Where storage is refused, it is empty and cannot be written. */
export class LocalFolder {
  readonly #browser: Browser;
  readonly #prefix: string;

  constructor(browser: Browser, folder = "") {
    this.#browser = browser;
    this.#prefix = `${browser.storageName}:${folder}`;
  }

  names(): string[] {
    try {
      const storage = this.#browser.localStorage;
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => key.slice(this.#prefix.length));
    } catch {
      return [];
    }
  }

  read(name: string): string | undefined {
    try {
      return this.#browser.localStorage.getItem(this.#prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Writes all or nothing. If nothing, it gives the cause in plain words. */
  write(name: string, text: string): string | undefined {
    try {
      this.#browser.localStorage.setItem(this.#prefix + name, text);
      return undefined;
    } catch (error) {
      return (error as Error).name === "QuotaExceededError"
        ? "the storage for this site is full"
        : "this site is not allowed to store anything";
    }
  }

  remove(name: string): void {
    if (this.read(name) !== undefined) this.#browser.localStorage.removeItem(this.#prefix + name);
  }

  /** Tells of what other tabs write. */
  watch(listener: (name: string, text: string) => void): void {
    this.#browser.onStored((key, text) => {
      if (key.startsWith(this.#prefix)) listener(key.slice(this.#prefix.length), text);
    });
  }
}
