import { expect, it } from "vitest";
import { Tally } from "./tally.ts";

it("counts results and lengths, and a match that was cut short as a draw", () => {
  const tally = new Tally();
  tally.add({ winner: 1, length: 10 });
  tally.add({ winner: 2, length: 3 });
  tally.add({ winner: "draw", length: 500 });
  tally.add({ winner: 1, length: 7 });
  tally.add({ winner: "draw", length: 11, isCutOff: true });
  expect(tally.summary()).toMatchObject({
    games: 5,
    wins: [2, 1],
    draws: 2,
    cutOff: 1,
    score: 0.6,
    length: { mean: 106.2, min: 3, max: 500 },
  });
});

it.each([
  { wins: 50, games: 100, interval: [0.4038, 0.5962] },
  { wins: 81, games: 263, interval: [0.2553, 0.3662] },
  { wins: 0, games: 20, interval: [0, 0.1611] },
  { wins: 20, games: 20, interval: [0.8389, 1] },
])("gives Wilson's interval for $wins wins in $games", ({ wins, games, interval }) => {
  const tally = new Tally();
  for (let i = 0; i < games; i++)
    tally.add({ winner: i < wins ? 1 : i % 2 ? 2 : "draw", length: 1 });
  expect(tally.summary().interval).toEqual(interval.map((end) => expect.closeTo(end, 4)));
});

it("credits the first bot with seat 2 in the second game of a pair", () => {
  const tally = new Tally(10);
  for (const winner of [1, 2, 1, 1, 2] as const) tally.add({ winner, length: 1 });
  expect(tally.summary()).toMatchObject({ wins: [3, 2], score: 0.6, sprt: { verdict: null } });
});
