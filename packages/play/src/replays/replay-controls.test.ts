import type { Time } from "@ballpark/rng-clock";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ReplayControls } from "./replay-controls.ts";

const time: Time = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("plays at the speed chosen, stops at the end, and starts again from there", () => {
  const deck = new ReplayControls(600, 60, time, () => {});
  deck.play();
  vi.advanceTimersByTime(1000);
  expect(deck.seconds).toBeCloseTo(1, 1);
  deck.changeSpeed(1);
  vi.advanceTimersByTime(1000);
  expect(deck.seconds).toBeCloseTo(3, 1);
  for (let press = 0; press < 10; press++) deck.changeSpeed(1);
  vi.advanceTimersByTime(1000);
  expect(deck).toMatchObject({ speed: 16, position: 600, isPlaying: false });
  deck.play();
  expect(deck).toMatchObject({ position: 0, isPlaying: true });
});

it.each([
  [-1, 2],
  [1, 3],
] as const)("steps by %i from between two turns to turn %i, and stays there", (by, turn) => {
  const deck = new ReplayControls(10, 1, time, () => {});
  deck.play();
  vi.advanceTimersByTime(2500);
  deck.step(by);
  vi.advanceTimersByTime(2000);
  expect(deck.position).toBe(turn);
});
