import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { ReplayControls } from "./replay-controls.ts";

it("plays at the speed chosen, stops at the end, and starts again from there", () => {
  const time = new ManualTime();
  const deck = new ReplayControls(600, 60, time, () => {});
  deck.play();
  time.advance(1000);
  expect(deck.seconds).toBeCloseTo(1, 1);
  deck.changeSpeed(1);
  time.advance(1000);
  expect(deck.seconds).toBeCloseTo(3, 1);
  for (let press = 0; press < 10; press++) deck.changeSpeed(1);
  time.advance(1000);
  expect(deck).toMatchObject({ speed: 16, position: 600, isPlaying: false });
  deck.play();
  expect(deck).toMatchObject({ position: 0, isPlaying: true });
});

it.each([
  [-1, 2],
  [1, 3],
] as const)("steps by %i from between two turns to turn %i, and stays there", (by, turn) => {
  const time = new ManualTime();
  const deck = new ReplayControls(10, 1, time, () => {});
  deck.play();
  time.advance(2500);
  deck.step(by);
  time.advance(2000);
  expect(deck.position).toBe(turn);
});
