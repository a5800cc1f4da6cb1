import { Match, type Move } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { randomConfig, randomMoves } from "../test/random-games.ts";
import { LONG, scene, served, tick } from "../test/scenes.ts";
import { type PaddleInput, pong } from "./mod.ts";

test("Pong keeps the Game contract", LONG, () => {
  const totals = checkPlayouts(pong, { config: randomConfig, matches: 24, maxSteps: 700 });
  expect(totals.steps).toBeGreaterThan(10_000);
  expect(totals.finished).toBeGreaterThan(0);
});

test("a flat ball survives JSON, after a serve or a rail's end", () => {
  const offRail = tick(scene({ level: 4 }, { x: 19.8, y: 9.5, vx: 0.5, vy: 0 })).state;
  for (const state of [served({ versus: true }, 0.25), served({ versus: true }, 0.75), offRail]) {
    expect(state.ball.vy).toBe(0);
    expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
  }
});

test("the same seed and moves give the same game, and another seed another", LONG, () => {
  const record = (game: number, seed: string): string => {
    const random = new Random("repeat", game);
    const match = new Match(pong, randomConfig(random), seed);
    const move = randomMoves(random);
    const log: unknown[] = [];
    while (match.winner === null && match.steps < 600) {
      log.push(...match.play(move(match.state)).events);
    }
    return JSON.stringify([log, match.state]);
  };
  for (let game = 0; game < 50; game++) {
    const first = record(game, "one");
    expect(record(game, "two")).not.toBe(first);
    expect(record(game, "one")).toBe(first);
  }
});

test("rewinding and playing again on every tick changes nothing", LONG, () => {
  const DEPTH = 7;
  for (let game = 0; game < 24; game++) {
    const random = new Random("rewind", game);
    const match = new Match(pong, randomConfig(random), `rewind ${game}`);
    const next = randomMoves(random);
    const history: { saved: string; move: Move<PaddleInput> }[] = [];
    while (match.winner === null && match.steps < 600) {
      const move = next(match.state);
      history.push({ saved: JSON.stringify(match.snapshot()), move });
      const checksum = JSON.stringify(match.play(move));

      const recent = history.slice(-DEPTH);
      // A wrong guess at the inputs comes first, as in network play, and must leave no trace.
      match.restore(JSON.parse(recent[0]!.saved));
      match.play({ p1: "down", p2: match.config.versus ? "up" : undefined });
      match.restore(JSON.parse(recent[0]!.saved));
      const again = recent.map((entry) => match.play(entry.move)).at(-1);
      if (JSON.stringify(again) !== checksum) {
        throw new Error(`Game ${game} went out of step at ${match.steps}`);
      }
    }
  }
});
