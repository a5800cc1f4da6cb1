import { readdirSync, readFileSync } from "node:fs";
import { MemoryStore } from "./start.ts";

const FIXTURES = new URL("../../../../fixtures/v1/", import.meta.url);

function read(path: string): string {
  return readFileSync(new URL(path, FIXTURES), "utf8");
}

/** A store whose one game is a fixture, at `NAME.ballpark`. */
export function storeWith(name: string): MemoryStore {
  const store = new MemoryStore();
  const path = `${name}.ballpark`;
  store.files.set(path, { text: read(`replays/${path}`), status: "finished" });
  return store;
}

/** The settings and the games that version 1 stored. */
export function storedData(): MemoryStore {
  const store = new MemoryStore();
  store.settings.text = read("data/settings.json");
  for (const name of readdirSync(new URL("data/replays", FIXTURES)).sort())
    store.put(
      read(`data/replays/${name}`),
      name.includes(".unfinished.") ? "unfinished" : "finished",
    );
  return store;
}
