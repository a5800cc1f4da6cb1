import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { type Race, type RaceInput, type RaceState, race } from "../test/race.ts";
import type { Bot, Pair } from "./game.ts";
import { Match, type Move } from "./match.ts";
import { playOut, randomBot } from "./play-out.ts";

type RaceBot = Bot<RaceState, RaceInput>;
const walker: RaceBot = () => "walk";
const idler: RaceBot = () => "wait";

const newMatch = (game = race, config = {}, seed = "seed") => new Match(game, config, seed);
const stopsAt = (ms: number): Race => ({
  ...race,
  dueCall: (_, { playedMs }) => (playedMs >= ms ? "stop" : undefined),
});

function movesOf(match: ReturnType<typeof newMatch>, bots: Pair<RaceBot>, maxSteps = 10_000) {
  const moves: Move<RaceInput>[] = [];
  match.watch({ onStep: (move) => moves.push(move) });
  playOut(match, bots, { maxSteps });
  return [...moves];
}

test("each bot plays its own seat, to the end", () => {
  expect(playOut(newMatch(), [walker, idler])).toBe(1);
  expect(playOut(newMatch(), [idler, walker])).toBe(2);
});

test("a bot is shown the state, its seat, its inputs and its own stream, and nothing else", () => {
  const views: unknown[] = [];
  const spy: RaceBot = (view) => {
    views.push({ ...view, random: view.random.save() });
    return "wait";
  };
  const match = newMatch(race, { together: true });
  const { state } = match;
  playOut(match, [spy, spy], { maxSteps: 1 });
  const legal = ["wait", "walk", "leap"];
  expect(views).toEqual(
    [1, 2].map((seat) => ({ state, seat, legal, random: new Random("seed", "bot", seat).save() })),
  );
});

test("the seed decides the match, and its moves replay it", () => {
  const play = (seed: string) => {
    const match = newMatch(race, { length: 50 }, seed);
    return { moves: movesOf(match, [randomBot, randomBot]), end: match.snapshot() };
  };
  const { moves, end } = play("a");
  expect(play("a").moves).toEqual(moves);
  expect(play("b").moves).not.toEqual(moves);
  const replay = newMatch(race, { length: 50 }, "a");
  for (const move of moves) replay.play(move);
  expect(replay.snapshot()).toEqual(end);
});

test("a bot that draws many numbers disturbs neither the rolls nor its opponent", () => {
  const leaper: RaceBot = () => "leap";
  const wasteful: RaceBot = ({ random }) => random.pick(["leap", "leap"] as const);
  expect(movesOf(newMatch(), [wasteful, randomBot])).toEqual(
    movesOf(newMatch(), [leaper, randomBot]),
  );
});

test("maxSteps stops a match with no winner", () => {
  const match = newMatch();
  expect([playOut(match, [idler, idler], { maxSteps: 7 }), match.steps]).toEqual([null, 7]);
});

test("a bot's illegal input is refused", () => {
  expect(() => playOut(newMatch(), [() => "fly" as never, idler])).toThrow('cannot play "fly"');
});

test("an action takes one step of play time, and a due call takes none", () => {
  expect(movesOf(newMatch({ ...stopsAt(1000), stepsPerSecond: 2 }), [walker, idler])).toEqual([
    { p1: "walk", at: 500 },
    { p2: "wait", at: 1000 },
    { call: "stop", at: 1000 },
  ]);
});

test.each([1, 2, 10, 60])("a real-time game is called after exactly %i s", (seconds) => {
  const game = { ...stopsAt(seconds * 1000), realTime: true, stepsPerSecond: 60 };
  const moves = movesOf(newMatch(game, { together: true }), [idler, idler]);
  expect(moves.findIndex(({ call }) => call)).toBe(seconds * 60);
  expect(moves.filter(({ at }) => at !== undefined)).toEqual([]);
});

test("a match played out in parts keeps its time", () => {
  const match = newMatch(stopsAt(4000));
  const moves = [...movesOf(match, [idler, idler], 3), ...movesOf(match, [idler, idler])];
  expect(moves.map(({ at }) => at)).toEqual([1000, 2000, 3000, 4000, 4000]);
});

test("a match played out a step at a time does not repeat its bots' numbers", () => {
  const match = newMatch(race, { length: 1000, together: true });
  const inputs = Array.from({ length: 50 }, (_, i) => movesOf(match, [randomBot, idler], i + 1));
  expect(new Set(inputs.flat().map(({ p1 }) => p1))).toEqual(new Set(["wait", "walk", "leap"]));
});
