import { createHash } from "node:crypto";
import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { cards } from "../test/cards.ts";
import { Match } from "./match.ts";
import { Dealer, oneWay } from "./one-way.ts";

test.each(["", "a", "⚽"])("a stream of seed '%s' starts where Node's SHA-256 says", (seed) => {
  const block = createHash("sha256").update(`["${seed}",7]`).digest();
  expect(oneWay(seed, 7).save()).toEqual([0, 4, 8, 12].map((at) => block.readInt32BE(at)));
});

test("each draw of a deal, and each roll, has such a stream to itself", () => {
  const start = (_, random) => ({
    ...cards.start(_, new Random("")),
    drawn: [random.float(), random.int(0, 1e9), random.pick([..."abcdefghij"])],
  });
  const step = (state, _, roll) => ({ state, events: [roll] });
  const match = new Match({ ...cards, start, step }, {}, "s");
  expect(match.state.drawn).toEqual([
    oneWay("s", "deal", 0).float(),
    oneWay("s", "deal", 1).int(0, 1e9),
    oneWay("s", "deal", 2).pick([..."abcdefghij"]),
  ]);
  for (const index of [0, 1])
    expect(match.play({ p1: match.state.hands[0][0] }).events).toEqual([
      oneWay("s", "roll", index).float(),
    ]);
});

test("a dealer shuffles into each order as often as into any other", () => {
  const dealer = new Dealer("s");
  const counts = {};
  for (let done = 0; done < 6000; done++) {
    const order = dealer.shuffle("abc").join("");
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.round(count / 200))).toEqual(Array(6).fill(5));
});
