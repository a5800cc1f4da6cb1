import { Dice } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { race } from "../test/race.ts";
import { Match } from "./match.ts";

const LEAP = { p1: "leap", p2: "wait" } as const;
const WALK = { p1: "walk", p2: "wait" } as const;
const newMatch = () => new Match(race, { together: true }, "seed");
const rollOf = (key: string, step: number) => [{ roll: new Dice(key).roll(step) }];

test("a match starts from a checked config with its defaults filled in", () => {
  const match = newMatch();
  expect(match.config).toEqual({ length: 10, together: true });
  expect([match.state.at, match.steps, match.winner]).toEqual([[0, 0], 0, null]);
  expect(() => new Match(race, { length: 0 }, "seed")).toThrow("length must be");
});

test("play returns the step, keeps its state and counts it, up to the end", () => {
  const match = new Match(race, { length: 1 }, "seed");
  match.play({ p1: "wait" });
  expect(match.play({ p2: "walk" }).state).toBe(match.state);
  expect([match.state.at, match.steps, match.winner]).toEqual([[0, 1], 2, 2]);
  expect(() => match.play({ p1: "walk" })).toThrow("Illegal move: the match is over");
});

test("an illegal move throws and changes nothing", () => {
  const match = newMatch();
  const before = match.snapshot();
  expect(() => match.play({ p1: "walk" })).toThrow("Illegal move: player 2 must act");
  expect(match.snapshot()).toEqual(before);
});

test("a roll depends on the seed and the step's number, whether or not earlier steps rolled", () => {
  const match = newMatch();
  expect(match.play(LEAP).events).toEqual(rollOf("seed", 0));
  match.play(WALK);
  expect(match.play({ ...LEAP, at: 1234 }).events).toEqual(rollOf("seed", 2));
});

test.each(["agreed", ""])("the key %j replaces the seed for one step", (key) => {
  const match = newMatch();
  match.play(WALK);
  expect(match.play({ ...LEAP, key }).events).toEqual(rollOf(key, 1));
  expect(match.play(LEAP).events).toEqual(rollOf("seed", 2));
});

test("a step that is taken back and repeated turns out the same", () => {
  const match = newMatch();
  match.play(WALK);
  const before = match.snapshot();
  const step = match.play(LEAP);
  match.play({ call: "stop" });
  const end = match.snapshot();

  match.restore(before);
  expect([match.steps, match.winner]).toEqual([1, null]);
  expect(match.play(LEAP)).toEqual(step);
  match.restore(end);
  expect([match.steps, match.winner]).toEqual([3, "draw"]);
});

test("a watcher hears steps and restores until it is stopped", () => {
  const match = newMatch();
  const heard: string[] = [];
  const start = match.snapshot();
  const stop = match.watch({
    onStep: ({ p1 }) => heard.push(p1!),
    onRestore: () => heard.push("back"),
  });
  match.play(WALK);
  match.restore(start);
  stop();
  match.play(LEAP);
  expect(heard).toEqual(["walk", "back"]);
});
