import { Match } from "@ballpark/core";
import { bindingsOf } from "@ballpark/play";
import { readPlugin } from "@ballpark/plugin";
import { configForTwo } from "@ballpark/plugin/host";
import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { GAMES } from "./games.ts";

it.each(GAMES)("$title passes the checks that a user's module gets", (own) => {
  const plugin = readPlugin(own, own.title);
  const match = new Match(plugin.game, configForTwo(plugin), "seed");
  const random = new Random("seed");
  while (match.winner === null && match.steps < 500) {
    const { game, state } = match;
    const inputs = game
      .seats(state)
      .map((seat) => [`p${seat}`, random.pick(game.legal(state, seat))]);
    for (const event of match.play(Object.fromEntries(inputs)).events)
      expect(plugin.soundOf(event, 1)).toBe(own.soundOf(event, 1));
  }
  expect(Object.keys(plugin.options)).toEqual(Object.keys(own.options));
});

it("keeps the names under which players' keys are stored", () => {
  expect(GAMES.map((game) => Object.keys(bindingsOf(game)).join(" "))).toEqual([
    "kick coach hint undo",
    "up down leftUp leftDown level controls",
    "up down leftUp leftDown controls",
  ]);
});
