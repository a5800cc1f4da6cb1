import { readdirSync, readFileSync } from "node:fs";
import { MemoryStore } from "@ballpark/cli/testing";

const FIXTURE = new URL("../../../../fixtures/progress/", import.meta.url);

/** Three puzzles solved and one missed, and a game with two mistakes, of which one is put right. */
export function storeWithProgress(): MemoryStore {
  const store = new MemoryStore();
  store.progress.text = readFileSync(new URL("progress.json", FIXTURE), "utf8");
  for (const name of readdirSync(new URL("replays", FIXTURE)))
    store.put(readFileSync(new URL(`replays/${name}`, FIXTURE), "utf8"), "unfinished");
  return store;
}

export function savedPuzzles(store: MemoryStore): Record<string, unknown> {
  return JSON.parse(store.progress.text).puzzles;
}
