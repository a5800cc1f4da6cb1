import type { Time } from "@ballpark/rng-clock";

/** What the store needs from a browser. None of it needs a secure context. */
export interface Browser {
  /** The database's name, and the start of every key. Other apps may share the origin. */
  readonly storageName: string;
  /** These two throw where storage is refused. */
  readonly localStorage: Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;
  readonly indexedDB: IDBFactory;
  readonly IDBKeyRange: Pick<typeof IDBKeyRange, "bound">;
  readonly time: Pick<Time, "after">;
  /** Milliseconds since 1970, on which all tabs agree. */
  date(): number;
  /** A few random letters and digits. */
  unique(): string;
  /** Tells of each value that another tab puts in `localStorage`. */
  onStored(listener: (key: string, value: string) => void): void;
  download(name: string, parts: string[]): void;
  /** Asks that the site's data not be cleared to make room, or for lack of use. */
  persist(): void;
}

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_KEPT_MS = 60_000;

/** A page for a plug-in keeps all that it stores apart. The number is the layout's version. */
export function thisBrowser(gameId?: string): Browser {
  let hasAsked = false;
  return {
    storageName: gameId ? `ballpark:1:game:${gameId}` : "ballpark:1",
    get localStorage() {
      return localStorage;
    },
    get indexedDB() {
      return indexedDB;
    },
    get IDBKeyRange() {
      return IDBKeyRange;
    },
    time: {
      after(ms, callback) {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
    },
    date: Date.now,
    unique: () => Math.random().toString(36).slice(2, 10),
    onStored: (listener) =>
      addEventListener("storage", ({ key, newValue, storageArea }) => {
        if (key !== null && newValue !== null && storageArea === localStorage)
          listener(key, newValue);
      }),
    persist() {
      // Once, as Firefox asks the player. A page on plain HTTP cannot ask.
      if (!hasAsked) navigator.storage?.persist().catch(() => {});
      hasAsked = true;
    },
    download(name, parts) {
      const link = document.createElement("a");
      // With a type of text, some browsers add ".txt" to the name.
      link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
    },
  };
}
