import { Match } from "@ballpark/core";
import { expect, it } from "vitest";
import { counting } from "../../test/matches.ts";
import { History, type Turn } from "./history.ts";

it("gives every turn of a long match as it was played, across take-backs", () => {
  const { game } = counting(true, {
    step: ({ steps }, _, roll) => ({
      state: { points: [0, 0], steps: steps + 1, called: null },
      events: [roll],
    }),
  });
  const match = new Match(game, {}, "seed");
  const turns = new History(match);
  const played: Turn[] = [];
  match.watch({ onStep: (move, step, before) => played.push({ before, move, ...step }) });
  for (const kept of [1024, 1023, 1, 0]) {
    while (match.steps < 1500) match.play({ p1: "wait", p2: "wait", at: kept });
    expect([...turns]).toEqual(played);
    expect(turns.leadingTo(258, 4)).toEqual(played.slice(254, 258));
    match.restore({ state: played[kept]!.before, steps: kept });
    played.length = kept;
    expect([turns.length, turns.at(-1)]).toEqual([kept, played.at(-1)]);
  }
});
