import { expect, test } from "vitest";
import { race } from "../test/race.ts";
import {
  defineGame,
  type Game,
  Match,
  Playback,
  parseReplay,
  Recorder,
  whyIllegal,
} from "./mod.ts";

/** Counts for ever. Its state is a bare number, and its rules know nothing of calls. */
function counter(more: Partial<Game<object, number>> = {}): Game<object, number> {
  return defineGame<object, number, string, unknown>({
    id: "counter",
    start: () => 0,
    seats: () => [1],
    legal: () => ["add"],
    step: (count) => ({ state: count + 1, events: ["added"] }),
    winner: () => null,
    ...more,
  });
}

test.each([
  ["resign-1", 2],
  ["resign-2", 1],
])("%s ends the match without the rules", (call, winner) => {
  const match = new Match(counter(), {}, "seed");
  expect(match.play({ call })).toEqual({ state: 0, events: [] });
  expect([match.winner, match.steps]).toEqual([winner, 1]);
  for (const move of [{ p1: "add" }, { call }])
    expect(() => match.play(move)).toThrow("the match is over");
});

test("the referee can call any match a draw, which a replay keeps and no player may do", () => {
  const match = new Match(counter({ resignable: false }), {}, "seed");
  const lines: string[] = [];
  const player = { name: "", who: "" };
  new Recorder(match, (line) => lines.push(line), { players: [player, player], started: "" });
  expect(whyIllegal(match.game, 0, { call: "step-limit" })).toContain("cannot call");
  match.callDraw();
  expect(() => match.callDraw()).toThrow("the match is over");
  const playback = new Playback(match.game, parseReplay(lines.join("")));
  playback.seek(1);
  expect([match.winner, playback.winner]).toEqual(["draw", "draw"]);
});

test("a game can do without it", () => {
  for (const game of [counter({ resignable: false }), race] as Game[])
    expect(() => new Match(game, {}, "seed").play({ call: "resign-1" })).toThrow("cannot call");
});

test("rules that list a resignation handle it themselves", () => {
  const match = new Match(counter({ calls: () => ["resign-1"] }), {}, "seed");
  expect(match.play({ call: "resign-1" })).toEqual({ state: 1, events: ["added"] });
  expect(match.winner).toBeNull();
});

test("a snapshot keeps it, and an earlier one takes it back", () => {
  const match = new Match(counter(), {}, "seed");
  const before = match.snapshot();
  match.play({ call: "resign-1" });
  const after = JSON.parse(JSON.stringify(match.snapshot()));
  match.restore(before);
  expect(match.winner).toBeNull();
  match.restore(after);
  expect(match.winner).toBe(2);
});

// A playback keeps a snapshot at step 600.
test.each([
  [false, 3],
  [true, 3],
  [true, 599],
])("it is recorded and played back (real time: %s, after %i steps)", (realTime, steps) => {
  const game = counter({ realTime });
  const match = new Match(game, {}, "seed");
  let text = "";
  new Recorder(match, (line) => (text += line));
  while (match.steps < steps) match.play({ p1: "add" });
  match.play({ call: "resign-2" });

  const playback = new Playback(game, parseReplay(text));
  expect(playback.replay.end).toMatchObject({ winner: 1, calls: { "resign-2": 1 } });
  playback.seek(steps + 1);
  expect([playback.winner, playback.state]).toEqual([1, steps]);
  playback.seek(steps);
  expect([playback.winner, playback.state]).toEqual([null, steps]);
});
