import { MemoryPlatform, MemoryStore } from "@ballpark/platform/testing";
import { expect, it } from "vitest";
import { createContext } from "../context.ts";

const COUNT = {
  name: "count",
  parse(stored: unknown = 0) {
    if (typeof stored !== "number") throw new Error("count must be a number");
    return stored;
  },
};

function open(store: MemoryStore) {
  const platform = new MemoryPlatform({ store });
  const { progress } = createContext(platform, []);
  return { platform, progress, add: () => progress.update(COUNT, (count) => count + 1) };
}

it("adds to what another Ballpark has saved, and keeps parts that it does not know", () => {
  const store = new MemoryStore();
  store.progress.text = '{"format":"ballpark-progress","version":1,"later":[1,]}';
  const [one, other] = [open(store), open(store)];
  for (const { add } of [one, other, one]) add();
  expect(other.progress.read(COUNT)).toBe(3);
  expect(JSON.parse(store.progress.text)).toMatchObject({ later: [1], count: 3 });
});

it.each([
  ['{"format":"ballpark-progress","version":2}', "from a later Ballpark"],
  ['{"format":"ballpark-progress","version":"1"}', "version must be the number 1"],
  ['{"format":"ballpark-progress"}', "version must be the number 1"],
  ['{"format":"ballpark-progress","version":1,"count":"x"}', "count must be a number"],
  ['{"format":"ballpark-prog', "JSON"],
  ["null", "not a file of Ballpark's progress"],
])("leaves %s as it is, says so once, and counts on for this run", (text, cause) => {
  const store = new MemoryStore();
  store.progress.text = text;
  const { platform, progress, add } = open(store);
  add();
  add();
  expect([progress.read(COUNT), store.progress.text]).toEqual([2, text]);
  expect(platform.errors.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
});

it.each(["the next change", "the exit"])("saves what a full disk refused, at %s", (when) => {
  const store = new MemoryStore();
  const [one, other] = [open(store), open(store)];
  store.progress.fault = "the disk is full";
  one.add();
  expect([one.progress.read(COUNT), store.progress.text]).toEqual([1, ""]);
  store.progress.fault = undefined;
  other.add();
  if (when === "the exit") one.platform.exit();
  else one.progress.update(COUNT, (count) => count);
  expect(JSON.parse(store.progress.text).count).toBe(2);
});
