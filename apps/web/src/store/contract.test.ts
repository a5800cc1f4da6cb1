// The app is tested on MemoryStore, so this store must do as that one does.

import type { Status, Store } from "@ballpark/platform";
import { MemoryStore } from "@ballpark/platform/testing";
import { beforeEach, describe, expect, it } from "vitest";
import { FakeSite } from "../../test/fake-site.ts";

describe.each<[string, () => Promise<Store>]>([
  ["in memory", async () => new MemoryStore()],
  ["in a browser", async () => (await new FakeSite().open()).store],
])("a store %s", (_, open) => {
  let store: Store;
  beforeEach(async () => {
    store = await open();
  });

  function play(text: string, status: Status, replaced?: string) {
    const journal = store.journal("game", (cause) => expect.unreachable(cause), replaced);
    journal.add(text);
    journal.save();
    journal.mark(status);
    return journal;
  }
  const texts = () => store.games().map(({ path }) => store.readReplay(path));

  it.each(["settings", "addedGames", "progress"] as const)("changes %s whole or not", (name) => {
    expect(store[name].read()).toBe("");
    store[name].update(() => "é");
    expect(() => store[name].update(() => expect.unreachable("no"))).toThrow("no");
    expect(store[name].read()).toBe("é");
  });

  it("lists the latest game first, with what became of it", () => {
    const [first, second] = [play("1\n", "finished"), play("2\n", "unfinished")];
    expect(store.games()).toEqual([
      { path: second.path, status: "unfinished" },
      { path: first.path, status: "finished" },
    ]);
    expect([...store.eachGame()].map(({ path }) => path).sort()).toEqual([first.path, second.path]);
  });

  it("reads a replay whole or by its ends, and throws if there is none", () => {
    const path = play("abcdef", "finished").path!;
    expect([store.has(path), store.readReplay(path)]).toEqual([true, "abcdef"]);
    expect(store.readEnds(path, 2)).toEqual(["ab", "ef"]);
    expect(store.readEnds(path, 9)).toEqual(["abcdef", "abcdef"]);
    expect(store.has("none")).toBe(false);
    expect(() => store.readReplay("none")).toThrow("there is no such");
  });

  it("knows whether all is saved, and forgets a discarded game", () => {
    const journal = play("1\n", "playing");
    journal.add("2\n");
    expect(journal.isSaved).toBe(false);
    journal.save();
    expect([journal.isSaved, texts()]).toEqual([true, ["1\n2\n"]]);
    journal.discard();
    expect(texts()).toEqual([]);
  });

  it("gives a game to one claim, and lets it be written anew", () => {
    const path = play("1\ncut sh", "unfinished").path!;
    const claimed = store.claim(path, "game");
    expect([store.claim(path, "game"), store.has(path)]).toEqual([undefined, false]);
    expect(store.readReplay(claimed!)).toBe("1\ncut sh");
    play("1\n2\n", "finished", claimed);
    expect(texts()).toEqual(["1\n2\n"]);
  });

  it("gives a claimed game back as it is", () => {
    const path = play("1\ncut sh", "unfinished").path!;
    store.release(store.claim(path, "game")!, path, "game");
    expect([store.games(), texts()]).toMatchObject([[{ status: "unfinished" }], ["1\ncut sh"]]);
  });

  it("keeps one replay of a game whose end is taken back", () => {
    const journal = play("1\n", "finished");
    journal.add("back\n");
    journal.mark("playing");
    journal.mark("finished");
    const { path } = journal;
    journal.mark("finished");
    expect([store.games(), texts()]).toEqual([[{ path, status: "finished" }], ["1\nback\n"]]);
  });
});
