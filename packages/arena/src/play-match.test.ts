import { defineGame, Match, type Move, playOut, randomBot } from "@ballpark/core";
import { expect, it } from "vitest";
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
