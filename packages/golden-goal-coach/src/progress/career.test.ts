import { Match, playOut, Recorder } from "@ballpark/core";
import { type BotName, bots, goldenGoal } from "@ballpark/golden-goal";
import { MemoryPlatform, MemoryStore } from "@ballpark/platform/testing";
import { createContext } from "@ballpark/play";
import { expect, test, vi } from "vitest";
import { atOnce } from "../review/analysis.ts";
import { Career, GAMES_PLOTTED } from "./career.ts";

/** A person in seat 2 who plays as `own` does, against a bot that plays at random under any name. */
function game(day: number, own: BotName, opponent = "easy", tag?: string): string {
  const match = new Match(goldenGoal, {}, `${day}`);
  let text = "";
  const recorder = new Recorder(match, (line) => (text += line), {
    players: [
      { name: "Bot", who: opponent },
      { name: "Ann", who: "human" },
    ],
    started: new Date(day * 86_400_000).toISOString(),
  });
  if (tag) recorder.tag(tag);
  playOut(match, [bots.random, bots[own]]);
  return text;
}

function careerOf(store: MemoryStore, known = new Map()): Career {
  const career = new Career(createContext(new MemoryPlatform({ store }), []), known);
  atOnce(career.read());
  return career;
}

test("plots the latest games by their dates, in whatever order they are stored", () => {
  const store = new MemoryStore();
  for (let index = 0; index < 307; index++) {
    const day = (index * 100) % 307;
    store.put(game(day, day >= 257 ? "perfect" : "random"));
  }
  const { accuracies } = careerOf(store);
  expect(accuracies).toHaveLength(GAMES_PLOTTED);
  expect(accuracies.findLastIndex((accuracy) => accuracy < 1)).toBe(49);
});

test.each([
  ["coached", 0, 0],
  ["taken-over", 0, 0],
  ["seeded", 0, 1],
  [undefined, 1, 1],
])("a win that is %s climbs %i rungs and gives %i dots", (tag, won, dots) => {
  const store = new MemoryStore();
  store.put(game(1, "perfect", "easy", tag));
  const { ladder, accuracies, next } = careerOf(store);
  expect([ladder[0]?.won, accuracies.length, next]).toEqual([won, dots, ladder[won]]);
});

test("a copy climbs no rung, and gives no dot", () => {
  const store = new MemoryStore();
  for (let count = 0; count < 2; count++) store.put(game(1, "perfect"));
  const { ladder, accuracies } = careerOf(store);
  expect([ladder[0]?.won, accuracies]).toEqual([1, [1]]);
});

test("a game from a clock that was ahead is not the latest", () => {
  const store = new MemoryStore();
  store.put(game(99_999, "random"));
  store.put(game(1, "perfect"));
  expect(careerOf(store).accuracies.map((accuracy) => accuracy === 1)).toEqual([false, true]);
});

test("a damaged win beats no bot", () => {
  const store = new MemoryStore();
  store.put(game(1, "perfect").replace(/\n.*\n/, "\n{}\n"));
  expect(careerOf(store)).toMatchObject({ next: { bot: "easy" }, unreadable: 1, accuracies: [] });
});

test("opens one file between pauses, and on a second reading only new ones", () => {
  const store = new MemoryStore();
  for (let day = 0; day < 5; day++) store.put(game(day, "medium"));
  const known = new Map();
  const opened = vi.spyOn(store, "readEnds");
  const work = new Career(createContext(new MemoryPlatform({ store }), []), known).read();
  work.next();
  expect(opened).toHaveBeenCalledTimes(1);
  atOnce(work);
  store.put(game(5, "medium"));
  expect(careerOf(store, known).accuracies).toHaveLength(6);
  expect(opened).toHaveBeenCalledTimes(6);
});
