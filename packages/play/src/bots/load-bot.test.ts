import { Random } from "@ballpark/rng-clock";
import { expect, onTestFinished, test } from "vitest";
import { loadBot } from "./load-bot.ts";

function load(bot) {
  const { random } = Math;
  onTestFinished(() => {
    Math.random = random;
  });
  return loadBot({ loadBot: async () => bot }, { path: "bot.mjs" });
}

test("Math.random goes on in each seat's stream, and starts again in a new one", async () => {
  const bot = await load(() => Math.random());
  const [one, two] = [new Random(1), new Random(2)];
  const first = bot({ seat: 1, random: one });
  const other = bot({ seat: 2, random: two });
  const second = bot({ seat: 1, random: one });
  expect(new Set([first, other, second]).size).toBe(3);
  const again = { seat: 1, random: new Random(1) };
  expect([bot(again), bot(again)]).toEqual([first, second]);
});

test("a module may change any part of its state, which is a copy", async () => {
  const fresh = () => ({ rows: [[1], null, { cells: [2] }], won: null });
  const bot = await load(({ state }) => {
    expect(state).toEqual(fresh());
    state.rows[0].pop();
    state.rows[2].cells.pop();
    state.won = 1;
  });
  const state = fresh();
  bot({ state, seat: 1, random: new Random(1) });
  expect(state).toEqual(fresh());
});
