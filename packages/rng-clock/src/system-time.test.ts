import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Clock } from "./clock.ts";
import { Stopwatch } from "./stopwatch.ts";
import { SystemTime } from "./system-time.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("calls back on time, unless cancelled", () => {
  const time = new SystemTime();
  const start = time.now();
  const heard: number[] = [];
  time.after(30, () => heard.push(time.now() - start));
  time.after(20, () => heard.push(-1))();
  vi.advanceTimersByTime(100);
  expect(heard).toEqual([30]);
});

test.each([
  ["counts sleep, which only the calendar shows", 60_000, 60_000],
  ["ignores a small correction of the calendar", 1500, 0],
  ["does not follow the calendar backwards", -60_000, 0],
])("%s", (_, jumpMs, countedMs) => {
  const time = new SystemTime();
  const start = time.now();
  vi.setSystemTime(Date.now() + jumpMs);
  expect([time.now() - start, time.now() - start]).toEqual([countedMs, countedMs]);
});

test("is what a clock and a stopwatch go by, unless they are given another", () => {
  const clock = new Clock({ ticksPerSecond: 10, onTick: () => {} });
  const watch = new Stopwatch();
  clock.start();
  watch.start();
  vi.advanceTimersByTime(550);
  expect([clock.ticks, watch.elapsedMs]).toEqual([5, 550]);
});
