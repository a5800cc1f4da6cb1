import { defineGame } from "@ballpark/core";
import { expect, it } from "vitest";
import { checkOnline } from "./check-online.ts";

const guess = (changes = {}) =>
  defineGame({
    id: "guess",
    start: (_, random) => ({ coin: random.pick(["a", "b"]), steps: 0, isFound: false }),
    view: ({ steps }) => ({ steps }),
    seats: ({ steps, isFound }) => (isFound ? [] : [1 + (steps % 2)]),
    legal: () => ["a", "b"],
    step: ({ coin, steps }, { p1, p2 }) => ({
      state: { coin, steps: steps + 1, isFound: steps > 2 && (p1 ?? p2) === coin },
      events: [],
    }),
    winner: ({ isFound }) => (isFound ? 1 : null),
    ...changes,
  });
const endless = { seats: () => [1, 2], winner: () => null };

it.each([{}, endless, { ...endless, resignable: false }])(
  "passes a game with a view: %o",
  (changes) => expect(checkOnline(guess(changes), {}, 1)).resolves.toBeUndefined(),
);

it.each([{}, endless])("finds a view that the guest cannot work out again: %o", async (changes) => {
  let calls = 0;
  const game = guess({ ...changes, view: ({ steps }) => ({ steps, calls: steps && calls++ }) });
  await expect(checkOnline(game, {}, 1)).rejects.toThrow(/showed a view at step 1/);
});
