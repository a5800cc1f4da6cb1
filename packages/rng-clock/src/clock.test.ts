import { describe, expect, test, vi } from "vitest";
import { Clock, type ClockOptions } from "./clock.ts";
import { Random } from "./random.ts";
import { ManualTime } from "./time.ts";

/** A running clock of 10 ms steps. It notes the time of each tick and the count at each frame. */
function setUp(options: Partial<ClockOptions> = {}, lateness = (): number => 0) {
  const time = new ManualTime();
  const ticks: number[] = [];
  const frames: number[] = [];
  const timers = new Set<object>();
  const after = (ms: number, callback: () => void): (() => void) => {
    const cancel = time.after(ms + lateness(), () => {
      timers.delete(cancel);
      callback();
    });
    timers.add(cancel);
    return () => {
      timers.delete(cancel);
      cancel();
    };
  };
  const clock: Clock = new Clock({
    time: { now: () => time.now(), after },
    ticksPerSecond: 100,
    ...options,
    onTick: () => {
      ticks.push(time.now());
      options.onTick?.();
    },
    onFrame: () => {
      frames.push(clock.ticks);
      options.onFrame?.();
    },
  });
  clock.start();
  return { time, clock, ticks, frames, timers };
}

describe("ticking", () => {
  test("a clock stands still until started, then ticks after a whole step", () => {
    const time = new ManualTime();
    const clock = new Clock({ time, ticksPerSecond: 100, onTick: () => {} });
    time.advance(1003);
    expect([clock.running, clock.ticks]).toEqual([false, 0]);
    clock.start();
    time.advance(9);
    expect([clock.running, clock.ticks]).toEqual([true, 0]);
    time.advance(1);
    expect(clock.ticks).toBe(1);
  });

  test("at 60 Hz each tick comes on the first whole millisecond at which it is due", () => {
    const { time, ticks } = setUp({ ticksPerSecond: 60 });
    time.advance(60_000);
    expect(ticks).toEqual(Array.from({ length: 3600 }, (_, i) => Math.ceil(((i + 1) * 50) / 3)));
  });

  test("an hour of late timers causes no drift", { timeout: 60_000 }, () => {
    const random = new Random("late");
    const { time, clock, ticks } = setUp({ ticksPerSecond: 60 }, () => random.float() * 40);
    time.advance(3_600_000 + 41);
    expect(clock.ticks).toBeGreaterThanOrEqual(216_000);
    const delays = ticks.map((at, index) => at - ((index + 1) * 1000) / 60);
    expect(delays.filter((delay) => delay < -0.001 || delay > 41)).toHaveLength(0);
  });

  test("a timer that fires early brings neither a tick nor a frame", () => {
    const errors = [-3];
    const { time, ticks, frames } = setUp({}, () => errors.pop() ?? 0);
    time.advance(20);
    expect(ticks).toEqual([10, 20]);
    expect(frames).toEqual([1, 2]);
  });

  test.each([0, -1, NaN, Infinity])("a rate of %d is refused", (ticksPerSecond) => {
    expect(() => setUp({ ticksPerSecond })).toThrow("ticksPerSecond must be above 0");
  });
});

describe("pausing", () => {
  test("a paused clock holds no timer and resumes at the same point in its step", () => {
    const { time, clock, ticks, timers } = setUp();
    time.advance(13);
    clock.pause();
    expect([clock.running, timers.size]).toEqual([false, 0]);
    time.advance(5000);
    clock.start();
    time.advance(17);
    expect(ticks).toEqual([10, 5020, 5030]);
  });

  test("a thousand pauses neither gain nor lose time", () => {
    const random = new Random("pauses");
    const { time, clock } = setUp({ ticksPerSecond: 60 });
    let played = 0;
    for (let i = 0; i < 1000; i++) {
      const ms = random.int(0, 50);
      time.advance(ms);
      played += ms;
      expect(clock.ticks).toBe(Math.floor((played * 60) / 1000));
      clock.pause();
      time.advance(random.int(0, 1000));
      clock.start();
    }
  });

  test("starting or pausing twice is the same as once", () => {
    const { time, clock, ticks } = setUp();
    time.advance(4);
    clock.start();
    clock.pause();
    time.advance(100);
    clock.pause();
    clock.start();
    time.advance(16);
    expect(ticks).toEqual([110, 120]);
  });
});

describe("catching up", () => {
  test("a short delay is made up in one batch with one frame", () => {
    const onStall = vi.fn();
    const { time, ticks, frames } = setUp({ onStall });
    time.stall(35);
    time.advance(5);
    expect(ticks).toEqual([35, 35, 35, 40]);
    expect(frames).toEqual([3, 4]);
    expect(onStall).not.toHaveBeenCalled();
  });

  test.each([
    { options: {}, late: 250, batch: 26, stalls: [] },
    { options: {}, late: 251, batch: 1, stalls: [[251]] },
    { options: {}, late: 3_600_000, batch: 1, stalls: [[3_600_000]] },
    { options: { maxCatchUpMs: 20 }, late: 30, batch: 1, stalls: [[30]] },
  ])("$late ms late with $options gives a batch of $batch", ({ options, late, batch, stalls }) => {
    const onStall = vi.fn();
    const { time, frames } = setUp({ ...options, onStall });
    time.stall(10 + late);
    time.advance(10);
    expect(frames).toEqual([batch, batch + 1]);
    expect(onStall.mock.calls).toEqual(stalls);
  });

  test("ticks that take longer than a step still leave room for frames", () => {
    const { time, frames } = setUp({ onTick: () => time.stall(25) });
    time.advance(5000);
    const batches = frames.map((count, index) => count - (frames[index - 1] ?? 0));
    expect(Math.max(...batches)).toBeGreaterThan(1);
    expect(Math.max(...batches)).toBeLessThanOrEqual(26);
  });
});

describe("inside a callback", () => {
  test("pausing in onTick ends the batch, which is still drawn", () => {
    const { time, clock, frames, timers } = setUp({
      onTick: () => clock.ticks === 2 && clock.pause(),
    });
    time.stall(55);
    time.advance(100);
    expect([clock.ticks, frames, timers.size]).toEqual([2, [2], 0]);
  });

  test("pausing in onFrame stops the clock", () => {
    const { time, clock, ticks, timers } = setUp({ onFrame: () => clock.pause() });
    time.advance(100);
    expect([ticks, timers.size]).toEqual([[10], 0]);
  });

  test("pausing in onStall holds the tick back until the clock resumes", () => {
    const { time, clock, ticks, frames } = setUp({ onStall: () => clock.pause() });
    time.stall(1000);
    time.advance(500);
    expect(frames).toEqual([]);
    clock.start();
    time.advance(10);
    expect(ticks).toEqual([1500, 1510]);
  });

  test.each(["onTick", "onFrame"])("restarting in %s keeps the pace and one timer", (name) => {
    const { time, clock, ticks, timers } = setUp({ [name]: () => restart(clock) });
    time.advance(40);
    expect([ticks, timers.size]).toEqual([[10, 20, 30, 40], 1]);
  });

  test("restarting in the middle of a batch leaves no gap after it", () => {
    const { time, clock, ticks } = setUp({ onTick: () => clock.ticks === 1 && restart(clock) });
    time.stall(200);
    time.advance(30);
    expect(ticks).toEqual([200, 200, 210, 220, 230]);
  });
});

function restart(clock: Clock): void {
  clock.pause();
  clock.start();
}
