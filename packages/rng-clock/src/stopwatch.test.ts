import { expect, test, vi } from "vitest";
import { Stopwatch } from "./stopwatch.ts";
import { ManualTime } from "./time.ts";

function started(listeners?: ConstructorParameters<typeof Stopwatch>[1]) {
  const time = new ManualTime();
  const after = vi.spyOn(time, "after");
  const watch = new Stopwatch(time, listeners);
  watch.start();
  return { time, watch, after };
}

test("counts only while it runs, from wherever it is set", () => {
  const { time, watch } = started({ onBeat() {} });
  time.advance(250);
  watch.pause();
  time.advance(1000);
  expect([watch.elapsedMs, watch.running]).toEqual([250, false]);
  watch.set(5000);
  watch.start();
  time.advance(30);
  expect([watch.elapsedMs, watch.running]).toEqual([5030, true]);
  watch.set(10);
  time.advance(120);
  expect(watch.elapsedMs).toBe(130);
});

test("without listeners it holds no timer, and counts sleep too", () => {
  const { time, watch, after } = started();
  time.stall(60_000);
  expect(watch.elapsedMs).toBe(60_000);
  expect(after).not.toHaveBeenCalled();
});

test("beats every 100 ms, however often it is started", () => {
  const beats: number[] = [];
  const { time, watch } = started({ onBeat: () => beats.push(watch.elapsedMs) });
  for (let i = 0; i < 5; i++) {
    time.advance(70);
    watch.start();
  }
  expect(beats).toEqual([100, 200, 300]);
});

test("a listener can pause it", () => {
  const onBeat = vi.fn(() => watch.pause());
  const { time, watch } = started({ onBeat });
  time.advance(1000);
  expect([watch.elapsedMs, onBeat.mock.calls.length]).toEqual([100, 1]);
});

test.each([
  [400, 400, "beat"],
  [2000, 500, "beat"],
  [2001, 500, "stall"],
])("a gap of %i ms counts for %i, and is a %s", (gapMs, countedMs, kind) => {
  const heard: string[] = [];
  const { time, watch } = started({
    onBeat: () => heard.push("beat"),
    onStall: () => heard.push("stall"),
  });
  time.stall(gapMs);
  expect(watch.elapsedMs).toBe(countedMs);
  time.advance(0);
  expect([watch.elapsedMs, heard]).toEqual([countedMs, [kind]]);
});

test("a stall is a beat if nobody listens for stalls", () => {
  const onBeat = vi.fn();
  const { time } = started({ onBeat });
  time.stall(5000);
  time.advance(0);
  expect(onBeat).toHaveBeenCalledOnce();
});
