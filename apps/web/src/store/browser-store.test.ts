import { readFileSync } from "node:fs";
import type { Status, Store } from "@ballpark/platform";
import { MemoryPlatform } from "@ballpark/platform/testing";
import { createContext } from "@ballpark/play";
import { loadBackup } from "@ballpark/play/backup";
import { RecordedMatch } from "@ballpark/play/match";
import { claimUnfinished, loadRecords, loadReplay } from "@ballpark/play/replays";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { FakeSite } from "../../test/fake-site.ts";
import { GAMES } from "../games.ts";

const FIXTURE = new URL("../../../../fixtures/browser/storage.json", import.meta.url);

let site: FakeSite;
let problems: string[];

beforeEach(() => {
  site = new FakeSite();
  problems = [];
});

function play(store: Store, text: string, status: Status = "playing", replaced?: string) {
  const journal = store.journal("game", (cause) => problems.push(cause), replaced);
  journal.add(text);
  journal.saveSoon();
  if (status !== "playing") journal.mark(status, true);
  return journal;
}

function listOf(store: Store): string[] {
  return store.games().map(({ path, status }) => `${status} ${store.readReplay(path)}`);
}

const afterReload = async (): Promise<string[]> => listOf((await site.open()).store);
const claimLatest = (store: Store) => store.claim(store.games()[0]!.path, "game");

function runOn(store: Store) {
  const context = createContext(
    Object.assign(new MemoryPlatform(), { store, soon: queueMicrotask }),
    GAMES,
  );
  const notices: string[] = [];
  context.notices.divert((message) => notices.push(message));
  return { context, notices };
}

describe("a game in progress", () => {
  it("can be resumed as soon as its tab closes, even if it is saved after that", async () => {
    const { store } = await site.open();
    const journal = play(store, "1");
    store.close();
    await site.pass(1000);
    journal.add("2");
    journal.saveSoon();
    expect(await afterReload()).toEqual(["unfinished 12"]);
  });

  it("can be resumed three seconds after a crash", async () => {
    const crashed = await site.open();
    play(crashed.store, "1");
    crashed.state = "asleep";
    const { store } = await site.open();
    await site.pass(3000);
    expect(store.readReplay(claimLatest(store)!)).toBe("1");
  });

  it.each(["shown", "hidden"] as const)("is not offered while its tab is %s", async (state) => {
    const owner = await site.open();
    play(owner.store, "1");
    owner.state = state;
    await site.pass(60_000);
    const { store } = await site.open(200);
    expect(listOf(store)).toEqual(["playing 1"]);
    await site.pass(60_000);
    expect([listOf(store), claimLatest(store)]).toEqual([["playing 1"], undefined]);
  });

  it("is kept twice if it is resumed while its tab sleeps, and both go on", async () => {
    const sleeper = await site.open();
    const journal = play(sleeper.store, "1");
    sleeper.state = "asleep";
    await site.pass(5000);
    const { store } = await site.open(200);
    play(store, "1b", "finished", claimLatest(store));
    sleeper.state = "shown";
    journal.add("a");
    journal.save();
    expect((await afterReload()).sort()).toEqual(["finished 1b", "playing 1a"]);
  });

  it("is not written on a tick that adds nothing", async () => {
    const journal = play((await site.open()).store, "1");
    const { writes } = site;
    journal.saveSoon();
    expect(site.writes).toBe(writes);
  });
});

describe("two tabs", () => {
  it("see each other's games, and only one gets a game", async () => {
    const [{ store: a }, { store: b }] = [await site.open(), await site.open()];
    play(a, "a", "finished");
    await site.pass(100);
    const path = play(b, "b", "unfinished").path!;
    await site.archived();
    for (const store of [a, b]) expect(listOf(store)).toEqual(["unfinished b", "finished a"]);
    expect([a.claim(path, "game"), b.claim(path, "game")]).toEqual([expect.any(String), undefined]);
    expect(await afterReload()).toEqual(["playing b", "finished a"]);
  });

  it("keep each other's settings and progress", async () => {
    const run = async () => runOn((await site.open()).store).context;
    const [a, b] = [await run(), await run()];
    const count = { name: "count", parse: (stored: unknown) => Number(stored ?? 0) };
    a.settings.change({ name: "Ann" });
    b.settings.change({ look: "light" });
    for (const { progress } of [a, b]) progress.update(count, (value) => value + 1);
    await Promise.resolve();
    const { settings, progress } = await run();
    expect(settings.current).toMatchObject({ name: "Ann", look: "light" });
    expect(progress.read(count)).toBe(2);
  });
});

describe("storage", () => {
  it("gives a setting to the other tab, which never writes the old one back", async () => {
    const run = async () => runOn((await site.open()).store).context.settings;
    const [a, b] = [await run(), await run()];
    a.change({ name: "Ann", keys: { ...a.current.keys, kick: "j" } });
    await new Promise<void>((resolve) => b.reloaded.listen(resolve));
    b.change({ keys: { ...b.current.keys, undo: "z" } });
    await new Promise<void>((resolve) => a.reloaded.listen(resolve));
    expect(a.current).toMatchObject({ name: "Ann", keys: { kick: "j", undo: "z" } });
    expect(b.current).toEqual(a.current);
  });

  it("is asked to persist once there is something to keep", async () => {
    const { store } = await site.open();
    expect(site.isAskedToPersist).toBe(false);
    play(store, "1", "finished");
    expect(site.isAskedToPersist).toBe(true);
  });

  it("that fails to open is tried again at once, and then later", async () => {
    await site.archived([{ name: "a.ballpark", text: "1" }]);
    const fail = () => expect.unreachable();
    const open = vi.spyOn(site.indexedDB, "open").mockImplementationOnce(fail);
    expect(await afterReload()).toEqual(["finished 1"]);
    open.mockImplementationOnce(fail).mockImplementationOnce(fail);
    const { store } = await site.open();
    await store.failed;
    expect(listOf(store)).toEqual([]);
    await site.pass(3000);
    await store.loaded;
    expect(listOf(store)).toEqual(["finished 1"]);
  });

  it("takes a saved file once, though two tabs load it", async () => {
    const text = readFileSync(new URL("../backup/everything.json", FIXTURE), "utf8");
    for (const { store } of [await site.open(), await site.open()])
      await loadBackup(runOn(store).context, store.addFile("all.json", text));
    expect(await afterReload()).toHaveLength(10);
  });

  it("that is refused leaves games in memory, and each problem is told once", async () => {
    site.refused.add("localStorage").add("indexedDB");
    const { store } = await site.open();
    const { context, notices } = runOn(store);
    const participants = [{ who: "human" }, { who: "human" }] as const;
    for (const name of ["Ann", "Bo"]) {
      context.settings.change({ name });
      const recorded = new RecordedMatch(context, GAMES[0]!, { config: {}, participants });
      recorded.match.play({ call: "resign-2" });
      expect(recorded.onLeaving).toBe("lost");
      await loadReplay(context, recorded.path!);
    }
    expect((await loadRecords(context)).results).toHaveLength(2);
    store.close();
    expect(notices).toEqual([
      "Games cannot be saved in this browser: this site is not allowed to store anything. Play goes on.",
      "Settings are not being saved: this site is not allowed to store anything",
    ]);
  });

  it("that is full loses no stored game, and catches up when there is room", async () => {
    site.refused.add("indexedDB");
    const { store } = await site.open();
    play(store, "1", "unfinished");
    site.quota = 0;
    play(store, "12", "finished", claimLatest(store));
    expect(problems[0]).toBe("the storage for this site is full");
    expect([listOf(store), await afterReload()]).toEqual([["finished 12"], ["unfinished 1"]]);
    site.quota = Infinity;
    store.close();
    expect(await afterReload()).toEqual(["finished 12"]);
  });

  it.each(["playing", "finished"] as const)(
    "keeps a %s game in IndexedDB when only localStorage is full",
    async (status) => {
      const { store } = await site.open();
      const journal = play(store, "1");
      site.quota = 0;
      journal.add("2");
      journal.mark(status);
      await site.archived();
      expect(await afterReload()).toEqual([`${status} 12`]);
    },
  );

  it("that never answers does not hold up the start", async () => {
    site.indexedDB = { open: () => ({}) } as unknown as IDBFactory;
    play((await site.open(500)).store, "1", "finished");
    expect(listOf((await site.open(500)).store)).toEqual(["finished 1"]);
  });

  it("is left to other apps, but for the games in play", async () => {
    site.local.set("replays/theirs", "");
    const { store } = await site.open();
    play(store, "1", "finished");
    play(store, "2");
    store.close();
    await site.open();
    expect((await site.archived()).map(({ text }) => text)).toEqual(["1", "2"]);
    expect([...site.local.keys()]).toEqual(["replays/theirs"]);
  });

  it("gives the latest games at once, and then the rest", async () => {
    const texts = Array.from({ length: 600 }, (_, index) => `${1000 + index}`);
    await site.archived(texts.map((text) => ({ name: `20260101-000000-${text}.ballpark`, text })));
    const { store } = await site.open();
    const all = texts.reverse().map((text) => `finished ${text}`);
    expect(listOf(store)).toEqual(all.slice(0, 250));
    await store.loaded;
    expect(listOf(store)).toEqual(all);
  });

  it("of version 1 opens", async () => {
    const fixture = JSON.parse(readFileSync(FIXTURE, "utf8"));
    for (const [key, value] of Object.entries<string>(fixture.localStorage))
      site.local.set(key, value);
    await site.archived(fixture.indexedDB["ballpark:1"].replays);
    const { store } = await site.open(200);
    const { context, notices } = runOn(store);
    expect(store.games().map(({ status }) => status)).toEqual([
      "unfinished",
      "unfinished",
      "finished",
    ]);
    for (const { path } of store.games()) await loadReplay(context, path);
    expect(await claimUnfinished(context, { onProblem: expect.unreachable })).toBeDefined();
    expect(context.settings.current.name).toBe("Ann");
    expect(context.progress.read({ name: "tutorial", parse: String })).toBe("finished");
    expect(notices).toEqual([]);
  });
});

describe("a file", () => {
  it("is downloaded whole or not at all, with no need of storage", async () => {
    site.refused.add("localStorage").add("indexedDB");
    const { store } = await site.open();
    async function* lines(isWhole: boolean) {
      yield* ["1\n", "2\n"];
      if (!isWhole) throw new Error("cut short");
    }
    await expect(store.exportFile("a.cast", lines(false))).rejects.toThrow("cut short");
    expect(await store.exportFile("replays/b.ballpark", lines(true))).toBe("b.ballpark");
    expect(site.downloads).toEqual([["b.ballpark", "1\n2\n"]]);
  });

  it("that is opened can be read, is no stored game, and has a harmless name", async () => {
    const { store } = await site.open();
    const path = store.addFile("a\x1b[2J.ballpark", "1");
    expect(path).not.toContain("\x1b");
    expect([store.readReplay(path), store.games(), site.used]).toEqual(["1", [], 0]);
  });
});
