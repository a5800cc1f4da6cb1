import { expect, it } from "vitest";
import { roundRobin } from "./round-robin.ts";
import { Standings } from "./standings.ts";

it("gives bots with ids the same seats and dice, wherever they stand", () => {
  const gamesOf = (ids: (string | number)[]) =>
    Array.from({ length: 40 }, (_, game) => roundRobin(ids.length, "s", { ids })(game))
      .map(({ seats, seed }) => [seats.map((bot) => ids[bot]).join(), seed])
      .filter(([seats]) => ["bo,10", "10,bo"].includes(`${seats}`))
      .slice(0, 4);
  expect(gamesOf([10, "al", 2, "bo"])).toEqual(gamesOf(["bo", 10]));
  expect(gamesOf(["bo", 10])).toHaveLength(4);
});

it("pairs every two bots on the same dice with the seats swapped, and on new dice each round", () => {
  const games = Array.from({ length: 24 }, (_, game) => roundRobin(4, "s")(game));
  const seatsBySeed = new Map<string, string[]>();
  for (const { seed, seats } of games)
    seatsBySeed.set(seed, [...(seatsBySeed.get(seed) ?? []), seats.join("")]);
  const round = ["01,10", "02,20", "03,30", "12,21", "13,31", "23,32"];
  expect([...seatsBySeed.values()].map(String)).toEqual([...round, ...round]);
  expect(() => roundRobin(1, "s")).toThrow("needs two bots");
});

it("counts each game for its bots, whichever seats they had", () => {
  const standings = new Standings(3);
  standings.add([0, 1], 2);
  standings.add([1, 0], "draw");
  standings.add([0, 1], 1);
  standings.add([1, 2], 1, 2);
  standings.add([2, 1], 2, 1);
  expect(standings.pairings()).toMatchObject([
    { bots: [0, 1], wins: [1, 1], draws: 1, tally: { pairs: [0, 1, 0, 0, 0], singles: [0, 0, 1] } },
    { bots: [0, 2], wins: [0, 0], draws: 0 },
    { bots: [1, 2], wins: [2, 0], forfeits: [0, 2], tally: { pairs: [0, 0, 0, 0, 1] } },
  ]);
  expect(standings.table()).toMatchObject([
    { bot: 1, games: 5, wins: 3, draws: 1, losses: 1, forfeits: 0 },
    { bot: 0, games: 3, wins: 1, draws: 1, losses: 1, forfeits: 0 },
    { bot: 2, games: 2, wins: 0, draws: 0, losses: 2, forfeits: 2 },
  ]);
});

it("counts a game that both forfeit as a loss for each, and keeps later twins together", () => {
  const standings = new Standings(2);
  standings.add([0, 1], "draw", "both");
  standings.add([1, 0], 1);
  standings.add([0, 1], 1);
  standings.add([1, 0], 2);
  expect(standings.pairings()).toMatchObject([
    { games: 4, wins: [2, 1], draws: 0, tally: { pairs: [0, 0, 0, 0, 1], singles: [1, 0, 0] } },
  ]);
  expect(
    standings
      .table()
      .map(({ losses, forfeits }) => [losses, forfeits])
      .sort(),
  ).toEqual([
    [2, 1],
    [3, 1],
  ]);
});
