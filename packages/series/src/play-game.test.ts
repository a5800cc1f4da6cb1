import { randomBot } from "@ballpark/core";
import { readPlugin } from "@ballpark/plugin";
import { expect, it } from "vitest";
import { playGame, rulesFor } from "./play-game.ts";

const RANDOM = { who: "random", kind: "ours" };
const series = { game: "walk.mjs", bots: [RANDOM, RANDOM], configs: [{}, {}], maxSteps: 9 };

function walk(extra = () => 0) {
  const game = {
    id: "walk",
    start: () => ({ at: 0 }),
    seats: () => [1, 2],
    legal: () => ["go"],
    step: (state) => ({ state: { at: state.at + 1, extra: extra(state) }, events: [] }),
    winner: ({ at }) => (at < 3 ? null : 1),
  };
  return readPlugin({ game, draw() {} }, series.game);
}

it("keeps the guards for a replay, and beside a plug-in's own bot", () => {
  const entry = walk();
  expect(rulesFor(entry, series)).toBe(entry.quickGame);
  expect(rulesFor(entry, { ...series, isRecorded: true })).toBe(entry.game);
  expect(rulesFor(entry, { ...series, bots: [RANDOM, { kind: "plug-in" }] })).toBe(entry.game);
  expect(rulesFor(entry, { ...series, bots: [RANDOM, { kind: "module" }] })).toBe(entry.quickGame);
});

it.each([
  [() => Number.NaN, '"extra" holds NaN'],
  [(state) => Object.assign(state, { at: new Set() }).at, "must not be changed"],
])("gives no result for a game with a late fault, and names its cause (%#)", (fault, cause) => {
  let extra = () => 0;
  const entry = walk((state) => extra(state));
  const setting = { entry, series, game: rulesFor(entry, series) };
  const bot = { act: randomBot };
  const play = () => playGame(setting, { seats: [0, 1], round: 0, seed: "s" }, [bot, bot]);
  expect(play().winner).toBe(1);
  extra = fault;
  expect(play).toThrow(cause);
});
