import { UsageError } from "@ballpark/platform";
import { MemoryPlatform, MemoryStore } from "@ballpark/platform/testing";
import { readPlugin } from "@ballpark/plugin";
import { expect, it, vi } from "vitest";
import { sticks } from "../../test/modules.ts";
import { createContext } from "../context.ts";

const BUILT_IN = readPlugin(sticks({ id: "own" }, { title: "Own" }), "own");
const MODULES = { "sticks.mjs": sticks(), "other.mjs": sticks({ id: "other" }) };

function run(store = new MemoryStore(), modules: Record<string, unknown> = MODULES) {
  const platform = new MemoryPlatform({ store, modules });
  const { library } = createContext(platform, [BUILT_IN]);
  const loads = vi.spyOn(platform.modules, "loadGame");
  return { platform, library, loads, ids: () => library.listed.map(({ id }) => id) };
}

async function storeWith(...paths: string[]): Promise<MemoryStore> {
  const store = new MemoryStore();
  for (const path of paths) await run(store).library.add(path);
  return store;
}

it("lists an added game in later runs without loading it, and loads it once when asked", async () => {
  const { library, loads } = run(await storeWith("sticks.mjs"));
  expect(library.listed[1]).toEqual({
    id: "sticks",
    title: "Sticks",
    about: "",
    path: "sticks.mjs",
  });
  expect(library.titleOf("sticks")).toBe("Sticks");
  expect(loads).not.toHaveBeenCalled();
  expect(await library.open("sticks")).toBe(await library.find("sticks"));
  expect(loads).toHaveBeenCalledOnce();
});

it("opens a path for this run only, in place of an added game with its id", async () => {
  const store = await storeWith("sticks.mjs");
  const { library } = run(store, { "./new.mjs": sticks({}, { title: "New" }) });
  await library.open("./new.mjs");
  expect((await library.find("sticks"))?.title).toBe("New");
  expect((await run(store).library.find("sticks"))?.title).toBe("Sticks");
});

it("never takes an id from a file or a peer for a path", async () => {
  const { library, loads } = run();
  expect(await library.find("sticks.mjs")).toBeUndefined();
  expect(loads).not.toHaveBeenCalled();
});

it("lists the choices for an unknown game", async () => {
  await expect(run(await storeWith("sticks.mjs")).library.open("stick")).rejects.toEqual(
    new UsageError("unknown game 'stick'. Choose own, sticks or a module such as ./my-game.mjs."),
  );
});

it("adds a game in place of one with its id, or with its path", async () => {
  const store = await storeWith("sticks.mjs", "other.mjs");
  const { library, ids } = run(store, {
    "moved.mjs": sticks(),
    "other.mjs": sticks({ id: "new" }),
  });
  await library.add("moved.mjs");
  await library.add("other.mjs");
  expect(ids()).toEqual(["own", "sticks", "new"]);
  expect(library.listed[1]?.path).toBe("moved.mjs");
});

it("adds nothing that is broken, or that has a built-in game's id", async () => {
  const { library, ids } = run(undefined, { "a.mjs": {}, "b.mjs": sticks({ id: "own" }) });
  await expect(library.add("a.mjs")).rejects.toThrow("a.mjs: game is missing");
  await expect(library.add("b.mjs")).rejects.toThrow('b.mjs: its id, "own", is that of a built-in');
  expect(ids()).toEqual(["own"]);
});

it("removes by id or by path, though the module has gone", async () => {
  const { library, ids } = run(await storeWith("sticks.mjs", "other.mjs"), {});
  expect(() => library.remove("own")).toThrow("own is built in");
  expect(() => library.remove("x")).toThrow("there is no added game 'x'. Choose sticks or other.");
  library.remove("sticks");
  library.remove("other.mjs");
  expect(ids()).toEqual(["own"]);
});

it.each([
  ["has gone", {}, "there is no file at sticks.mjs"],
  ["has broken", { "sticks.mjs": sticks({ step: 1 }) }, "sticks.mjs: game.step must be a function"],
  ["has another id", { "sticks.mjs": sticks({ id: "x" }) }, 'added as "sticks", but is now "x"'],
])("goes on with the rest when an added game %s", async (_, modules, cause) => {
  const store = await storeWith("sticks.mjs", "other.mjs");
  const { library, platform, ids } = run(store, { "other.mjs": MODULES["other.mjs"], ...modules });
  expect(ids()).toEqual(["own", "sticks", "other"]);
  expect((await library.loadAll()).map(({ game }) => game.id)).toEqual(["own", "other"]);
  expect(platform.errors).toContain(cause);
  expect(platform.errors).toContain("take it out with: ballpark games remove sticks");
});

it("names a faulty game in the list, and adds another beside it", async () => {
  const { library, platform, ids } = run();
  platform.store.addedGames.text = '{"version": 1, "games": [{"id": "a"}]}';
  await library.add("sticks.mjs");
  expect(ids()).toEqual(["own", "sticks"]);
  expect(platform.errors).toMatch(/^ballpark: games\.json: game 1 needs an "id" and a "path"/);
  expect(JSON.parse(platform.store.addedGames.text).games[0]).toEqual({ id: "a" });
});

it.each([
  ["{oops", "line 1, column 2"],
  ["null", 'it must be {"version": 1, "games": [...]}'],
  ['{"version": 2}', "it is from a newer Ballpark"],
])("reports the list %s, and leaves it as it is", async (text, cause) => {
  const { library, platform, ids } = run();
  platform.store.addedGames.text = text;
  expect(ids()).toEqual(["own"]);
  expect(platform.errors).toMatch(/^ballpark: games\.json: /);
  expect(platform.errors).toContain(cause);
  await expect(library.add("sticks.mjs")).rejects.toThrow(cause);
  expect(platform.store.addedGames.text).toBe(text);
});

it("trusts neither the titles nor the ids in the list", () => {
  const { library, platform, ids } = run();
  const games = ["own", "a"].map((id) => ({ id, title: "\x1b[2J", path: "a.mjs" }));
  platform.store.addedGames.text = JSON.stringify({ version: 1, games });
  expect(ids()).toEqual(["own", "a"]);
  expect(library.titleOf("a")).not.toContain("\x1b");
});
