import { describe, expect, test } from "vitest";
import { HoldSteering, LatchSteering, type Steering } from "./steering.ts";

const ticks = (steering: Steering, position = 5) =>
  [0, 1, 2].map(() => steering.steer(position, 0));

describe("HoldSteering", () => {
  test("moves from the press to the release", () => {
    const steering = new HoldSteering();
    expect(ticks(steering)).toEqual([0, 0, 0]);
    steering.key(1, "press");
    expect(ticks(steering)).toEqual([1, 1, 1]);
    steering.key(1, "repeat");
    steering.key(1, "release");
    expect(ticks(steering)).toEqual([0, 0, 0]);
  });

  test("a tap between two ticks moves one step", () => {
    const steering = new HoldSteering();
    steering.key(-1, "press");
    steering.key(-1, "release");
    expect(ticks(steering)).toEqual([-1, 0, 0]);
  });

  test("the later key wins, and the earlier takes over when it is released", () => {
    const steering = new HoldSteering();
    steering.key(1, "press");
    steering.key(-1, "press");
    expect(ticks(steering)).toEqual([-1, -1, -1]);
    steering.key(-1, "release");
    expect(ticks(steering)).toEqual([1, 1, 1]);
  });

  test("stop forgets a key, until a repeat shows that it is still down", () => {
    const steering = new HoldSteering();
    steering.key(1, "press");
    steering.stop();
    expect(ticks(steering)).toEqual([0, 0, 0]);
    steering.key(1, "repeat");
    expect(ticks(steering)).toEqual([1, 1, 1]);
  });
});

describe("LatchSteering", () => {
  test("keeps moving through repeats and the release", () => {
    const steering = new LatchSteering(10);
    for (const phase of ["press", "press", "repeat", "release"] as const) {
      steering.key(1, phase);
      expect(ticks(steering)).toEqual([1, 1, 1]);
    }
  });

  test("the opposite key stops it, and a second press turns it round", () => {
    const steering = new LatchSteering(10);
    steering.key(1, "press");
    steering.key(-1, "press");
    steering.key(-1, "release");
    expect(ticks(steering)).toEqual([0, 0, 0]);
    steering.key(-1, "press");
    expect(ticks(steering)).toEqual([-1, -1, -1]);
  });

  test.each([
    [-1, 0, 1],
    [1, 10, -1],
  ] as const)("going %i it stops at %i, so one press leaves the end", (direction, end, back) => {
    const steering = new LatchSteering(10);
    steering.key(direction, "press");
    expect([steering.steer(end - direction), steering.steer(end)]).toEqual([direction, 0]);
    steering.key(back, "press");
    expect(steering.steer(end)).toBe(back);
  });

  test("stop makes it stand", () => {
    const steering = new LatchSteering(10);
    steering.key(1, "press");
    steering.stop();
    expect(ticks(steering)).toEqual([0, 0, 0]);
  });
});
