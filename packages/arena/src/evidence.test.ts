import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { Evidence } from "./evidence.ts";
import { scoreOf } from "./score.ts";

function after(games: number, digestOf: (game: number) => number | undefined, isPaired = true) {
  const evidence = new Evidence({ isPaired });
  for (let game = 0; game < games; game++) evidence.add(game % 4 ? 1 : 0, digestOf(game));
  return evidence;
}

it("weighs 200 copies of four games as the four", () => {
  const [many, few] = [200, 4].map((games) => after(games, (game) => game % 4));
  expect([many?.repeats, few?.repeats]).toEqual([196, 0]);
  expect(scoreOf(many!.tally)).toEqual({
    score: 0.75,
    interval: scoreOf(few!.tally).interval.map((end) => expect.closeTo(end, 9)),
  });
});

it("sees repeats without pairs, and in bots that change their play once", () => {
  expect(after(200, (game) => game % 2, false).repeats).toBe(198);
  expect(after(200, (game) => (game % 2) + (game < 100 ? 0 : 7)).repeats).toBe(196);
});

it("counts every game where they repeat by luck, or are not known", () => {
  const random = new Random("luck");
  for (const evidence of [after(200, () => random.int(0, 1), false), after(200, () => undefined)])
    expect([evidence.repeats, scoreOf(evidence.tally).interval[0] > 0.65]).toEqual([0, true]);
});
