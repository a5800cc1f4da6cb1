import type { Game } from "@ballpark/core";
import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { LivePosition } from "./live-position.ts";

const AT_SIXTY = { realTime: true, stepsPerSecond: 60 } as Game;

it("shows one tick a frame, though ticks come in uneven batches", () => {
  const time = new ManualTime();
  const shown: number[] = [];
  const live: LivePosition = new LivePosition(AT_SIXTY, time, () => shown.push(live.position));
  for (let batch = 1; batch <= 40; batch++)
    time.after(50 * batch + (batch % 3) * 20, () => live.extendTo(3 * batch, false));
  time.advance(3000);
  expect(shown).toEqual(Array.from({ length: 120 }, (_, tick) => tick + 1));
});

it("jumps over a long stretch that it has missed", () => {
  const live = new LivePosition(AT_SIXTY, new ManualTime(), () => {});
  live.extendTo(600, false);
  expect(live.position).toBe(600);
});
