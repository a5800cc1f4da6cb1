import { defineGame, Match, type Move, playOut, randomBot } from "@ballpark/core";
import { describe, expect, it, vi } from "vitest";
import { liarsDice } from "../test/secret-games.ts";
import { BotFault, type Contestant, openingOf } from "./contestant.ts";
import { playMatch } from "./play-match.ts";

/** Both sides push at once, and the wind too, until the referee calls time. */
const tug = defineGame({
  id: "tug",
  start: () => ({ at: 0, isOver: false }),
  seats: ({ isOver }) => (isOver ? [] : [1, 2]),
  legal: () => ["0", "1", "2"],
  calls: ({ isOver }) => (isOver ? [] : ["time"]),
  dueCall: (_, { playedMs }) => (playedMs >= 20_000 ? "time" : undefined),
  step: ({ at }, { p1 = 0, p2 = 0, call }, roll) => ({
    state: { at: at + Number(p1) - Number(p2) + roll - 0.5, isOver: call !== undefined },
    events: [],
  }),
  winner: ({ at, isOver }) => (isOver ? (at > 0 ? 1 : 2) : null),
});

function watched(seed: string) {
  const match = new Match(tug, {}, seed);
  const moves: Move[] = [];
  match.watch({ onStep: (move) => moves.push(move) });
  return { match, moves };
}

const patient: Contestant = { act: async (view) => randomBot(view) };

it.each(["a", "b", "c"])("plays the game that playOut does, for the seed %s", async (seed) => {
  const [own, other] = [watched(seed), watched(seed)];
  const { winner } = await playMatch(own.match, [patient, { act: randomBot }]);
  expect([winner, own.moves]).toEqual([playOut(other.match, [randomBot, randomBot]), other.moves]);
});

it("calls a draw at the limit", async () => {
  const { match, moves } = watched("a");
  expect(await playMatch(match, [patient, patient], { maxSteps: 3 })).toEqual({ winner: "draw" });
  expect(moves.slice(3)).toEqual([{ call: "step-limit" }]);
});

it("resigns for a bot at fault, and tells both who has won", async () => {
  const { match, moves } = watched("a");
  const fault = new BotFault("b", 2, "the start", "gave up");
  const told: unknown[] = [];
  const end = (winner: unknown) => told.push(winner);
  const result = await playMatch(match, [
    { ...patient, end },
    { act: () => Promise.reject(fault), end },
  ]);
  expect([result, moves, told]).toEqual([{ winner: 1, fault }, [{ call: "resign-2" }], [1, 1]]);
});

it("plays on from a match that has begun, as playOut does", async () => {
  const [own, other] = [watched("a"), watched("a")];
  for (const { match } of [own, other]) playOut(match, [randomBot, randomBot], { maxSteps: 5 });
  await playMatch(own.match, [patient, patient]);
  playOut(other.match, [randomBot, randomBot]);
  expect(own.moves).toEqual(other.moves);
});

describe("a bot that has never answered", () => {
  const mute: Contestant = {
    hasAnswered: false,
    act: ({ seat }) => Promise.reject(new BotFault("mute", seat, "the start", "hung")),
  };
  const play = (contestants: [Contestant, Contestant]) =>
    playMatch(watched("a").match, contestants, { mustAnswer: true });

  it("does not win by the other's fault", async () => {
    const both = { winner: "draw", fault: { seat: 1 }, secondFault: { seat: 2 } };
    expect(await play([mute, mute])).toMatchObject(both);
  });

  it("wins once it has shown that it can answer", async () => {
    const result = await play([mute, { ...patient, hasAnswered: false }]);
    expect(result).toMatchObject({ winner: 2, secondFault: undefined });
  });

  it("does not win a game that the other loses alone", async () => {
    const blunder = defineGame({
      id: "blunder",
      start: () => 0,
      seats: (steps) => (steps ? [] : [1]),
      legal: () => ["lose"],
      step: () => ({ state: 1, events: [] }),
      winner: (steps) => (steps ? 2 : null),
    });
    const result = await playMatch(new Match(blunder, {}, ""), [patient, mute], {
      mustAnswer: true,
    });
    expect(result).toMatchObject({ winner: 1, fault: { seat: 2 } });
  });
});

describe("in a game with secrets", () => {
  it("plays the game that playOut does, and shows each bot only its view", async () => {
    const [own, other] = [1, 2].map(() => new Match(liarsDice, {}, "a"));
    const hands: unknown[] = [];
    const act = (view) => {
      hands.push(view.state.hands);
      return randomBot(view);
    };
    const [first, second] = own.state.hands;
    await playMatch(own, [{ act }, { act }]);
    playOut(other, [randomBot, randomBot]);
    expect(own.snapshot()).toEqual(other.snapshot());
    expect(hands).toEqual(hands.map((_, step) => (step % 2 ? [null, second] : [first, null])));
  });

  it("does not show the other's hand to a bot that must prove that it answers", async () => {
    const match = new Match(liarsDice, {}, "a");
    const quitter = { act: () => Promise.reject(new BotFault("b", 1, "the start", "gave up")) };
    const act = vi.fn(randomBot);
    await playMatch(match, [quitter, { act, hasAnswered: false }], { mustAnswer: true });
    const { hands } = act.mock.calls[0][0].state;
    expect(hands).toEqual([expect.any(Array), null]);
    expect(hands[0]).not.toEqual(match.state.hands[0]);
  });
});

it("lets any other error through", async () => {
  const broken = { act: () => Promise.reject(new Error("ours")) };
  await expect(playMatch(watched("a").match, [broken, patient])).rejects.toThrow("ours");
});

it("gives each seat a seed of its own, which does not hold the match's", () => {
  const seeds = ["dice", "dice+"].flatMap((seed) =>
    ([1, 2] as const).map((seat) => openingOf({ game: tug, seed }, seat).seed),
  );
  expect(new Set(seeds).size).toBe(4);
  expect(seeds.join()).toMatch(/^([\da-f]{14},?){4}$/);
});
