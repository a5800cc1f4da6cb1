import { ManualTime } from "@ballpark/rng-clock";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import type { Browser } from "../src/store/browser.ts";
import { type BrowserStore, openBrowserStore } from "../src/store/browser-store.ts";

export interface Tab {
  readonly store: BrowserStore;
  /** A hidden tab's timers stand still. One that is asleep, or has crashed, hears nothing either. */
  state: "shown" | "hidden" | "asleep";
}

/** One origin's storage, and the tabs that share it. */
export class FakeSite {
  readonly local = new Map<string, string>();
  readonly downloads: [name: string, text: string][] = [];
  readonly time = new ManualTime();
  readonly refused = new Set<"localStorage" | "indexedDB">();
  indexedDB: IDBFactory = new IDBFactory();
  /** Of `localStorage`, in characters. */
  quota = Infinity;
  writes = 0;
  isAskedToPersist = false;
  readonly #listeners: { tab: Pick<Tab, "state">; hear(key: string, value: string): void }[] = [];
  #names = 0;

  get used(): number {
    return [...this.local].flat().join("").length;
  }

  /** With `waitMs`, so much time passes while it opens. */
  async open(waitMs = 0): Promise<Tab> {
    const tab: Pick<Tab, "state"> = { state: "shown" };
    const opening = openBrowserStore(this.#browserOf(tab));
    if (waitMs) await this.pass(waitMs);
    return Object.assign(tab, { store: await opening });
  }

  async pass(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= 100) {
      await Promise.resolve();
      this.time.advance(100);
    }
  }

  /** Waits for all that IndexedDB has been asked to do, and gives what it then holds. */
  async archived(add: readonly object[] = []): Promise<{ name: string; text: string }[]> {
    const request = this.indexedDB.open("ballpark:1", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("replays", { keyPath: "name" });
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("replays", "readwrite");
    for (const replay of add) transaction.objectStore("replays").put(replay);
    const all = transaction.objectStore("replays").getAll();
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    return all.result;
  }

  #set(from: object, key: string, value: string): void {
    this.writes++;
    const old = this.local.get(key);
    const growth = value.length + (old === undefined ? key.length : -old.length);
    if (growth > 0 && this.used + growth > this.quota)
      throw new DOMException("", "QuotaExceededError");
    this.local.set(key, value);
    for (const { tab, hear } of this.#listeners)
      if (tab !== from && tab.state !== "asleep") queueMicrotask(() => hear(key, value));
  }

  #browserOf(tab: Pick<Tab, "state">): Browser {
    const { local, refused, time } = this;
    const unlessRefused = <T>(name: "localStorage" | "indexedDB", value: T): T => {
      if (refused.has(name)) throw new DOMException("", "SecurityError");
      return value;
    };
    const storage: Browser["localStorage"] = {
      get length() {
        return local.size;
      },
      key: (index) => [...local.keys()][index] ?? null,
      getItem: (key) => local.get(key) ?? null,
      setItem: (key, value) => this.#set(tab, key, value),
      removeItem: (key) => void local.delete(key),
    };
    const { indexedDB } = this;
    return {
      storageName: "ballpark:1",
      get localStorage() {
        return unlessRefused("localStorage", storage);
      },
      get indexedDB() {
        return unlessRefused("indexedDB", indexedDB);
      },
      IDBKeyRange,
      time: { after: (ms, callback) => time.after(ms, () => tab.state === "shown" && callback()) },
      date: () => Date.UTC(2027, 0, 1) + time.now(),
      unique: () => `u${++this.#names}`,
      onStored: (hear) => void this.#listeners.push({ tab, hear }),
      persist: () => {
        this.isAskedToPersist = true;
      },
      download: (name, parts) => void this.downloads.push([name, parts.join("")]),
    };
  }
}
