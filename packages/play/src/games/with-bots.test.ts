import { botView } from "@ballpark/core";
import { readPlugin } from "@ballpark/plugin";
import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { withBots } from "./with-bots.ts";

it.each([Object.freeze, Object])("names a step that changes the searched state (%#)", (kept) => {
  const game = {
    id: "count",
    start: () => ({ left: 5 }),
    seats: () => [1],
    legal: () => ["1", "2"],
    winner: ({ left }) => (left > 0 ? null : 1),
    step(state, { p1 }) {
      // No match from the start comes here.
      if (state.left === 9) state.left = 8;
      return { state: { left: state.left - Number(p1) }, events: [] };
    },
  };
  const entry = withBots(readPlugin({ game, draw() {} }, "count.mjs"), "count.mjs");
  const view = botView(entry.game, kept({ left: 9 }), 1, new Random(1));
  expect(() => entry.bots.search(view)).toThrow(/count.mjs: step threw.*must not be changed/);
});
