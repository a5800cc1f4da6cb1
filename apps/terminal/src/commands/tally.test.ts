import { expect, it } from "vitest";
import { Tally } from "./tally.ts";

it("counts results and lengths, and a match that was cut short as a draw", () => {
  const tally = new Tally();
  tally.add(1, 10);
  tally.add(2, 3);
  tally.add("draw", 500);
  tally.add(1, 7);
  tally.add(null, 11);
  expect(tally.summary()).toMatchObject({
    games: 5,
    wins: [2, 1],
    draws: 2,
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
  for (let i = 0; i < games; i++) tally.add(i < wins ? 1 : i % 2 ? 2 : "draw", 1);
  expect(tally.summary().interval).toEqual(interval.map((end) => expect.closeTo(end, 4)));
});
