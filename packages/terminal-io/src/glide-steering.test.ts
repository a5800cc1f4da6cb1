import { describe, expect, test } from "vitest";
import { GlideSteering } from "./glide-steering.ts";
import type { Direction } from "./steering.ts";

const TICK_MS = 1000 / 60;
const TAP = 4;

interface Keyboard {
  readonly delay: number;
  readonly rate: number;
}

/** A paddle that is steered 60 times a second and moves half a row each time. */
class Paddle {
  readonly steering: GlideSteering;
  /** What the steering said on each tick. */
  readonly log: number[] = [];
  now = 0;
  #place: number;
  readonly #last: number;

  constructor({ tap = TAP, start = 500, last = 1000 } = {}) {
    this.steering = new GlideSteering(tap);
    this.#place = start;
    this.#last = last;
  }

  get row(): number {
    return Math.round(this.#place);
  }

  /** Lets time pass, and returns what the steering said meanwhile. */
  wait(ms: number): number[] {
    const first = this.log.length;
    this.now += ms;
    while ((this.log.length + 1) * TICK_MS <= this.now) {
      const direction = this.steering.steer(this.row, (this.log.length + 1) * TICK_MS);
      this.#place = Math.max(0, Math.min(this.#last, this.#place + direction / 2));
      this.log.push(direction);
    }
    return this.log.slice(first);
  }

  press(direction: Direction): void {
    this.steering.key(direction, "press", this.now);
  }

  /** Holds a key for some repeats, which come 8 ms early and late in turn. Ends on the last. */
  hold(direction: Direction, { delay, rate }: Keyboard, repeats: number): number[] {
    const first = this.log.length;
    this.press(direction);
    for (let i = 0; i < repeats; i++) {
      this.wait(i === 0 ? delay : 1000 / rate + (i % 2 ? -8 : 8));
      this.press(direction);
    }
    return this.log.slice(first);
  }
}

function longestStandMs(log: number[]): number {
  const stands = log.map(Math.abs).join("").split("1");
  return Math.max(...stands.map((stand) => stand.length)) * TICK_MS;
}

test.each([1, 2, 4, 6])("a tap of %i rows starts at once and is over in half a second", (tap) => {
  const paddle = new Paddle({ tap });
  paddle.press(1);
  expect(paddle.wait(500)[0]).toBe(1);
  expect(paddle.wait(3000)).not.toContain(1);
  expect(paddle.row).toBe(500 + tap);
});

test("taps that arrive in one read add up", () => {
  const paddle = new Paddle();
  paddle.press(-1);
  paddle.press(-1);
  paddle.wait(2000);
  expect(paddle.row).toBe(500 - 2 * TAP);
});

test("a tap against the end gives up", () => {
  const paddle = new Paddle({ start: 0 });
  paddle.press(-1);
  paddle.wait(1100);
  expect(paddle.wait(1000)).not.toContain(-1);
});

test("a release is no press", () => {
  const paddle = new Paddle();
  paddle.steering.key(1, "release", 0);
  expect(paddle.wait(500)).not.toContain(1);
});

test("stop ends a glide", () => {
  const paddle = new Paddle();
  paddle.press(1);
  paddle.steering.stop();
  expect(paddle.wait(500)).not.toContain(1);
});

const KEYBOARDS = [250, 400, 500, 660].flatMap((delay) =>
  [12, 20, 30].map((rate) => ({ delay, rate })),
);

describe.each(KEYBOARDS)("a keyboard that waits $delay ms, then repeats $rate a second", (keys) => {
  test("a hold runs at full speed from the second repeat", () => {
    const log = new Paddle().hold(1, keys, 30);
    const secondRepeat = Math.ceil((keys.delay + 1000 / keys.rate) / TICK_MS);
    expect(new Set(log.slice(secondRepeat))).toEqual(new Set([1]));
  });

  test("the wait for repeats is mostly spent moving, once their delay is known", () => {
    const paddle = new Paddle();
    expect(longestStandMs(paddle.hold(1, keys, 5))).toBeLessThan(400);
    paddle.wait(2000);
    expect(longestStandMs(paddle.hold(1, keys, 5))).toBeLessThan(keys.delay / 2);
  });

  test("it stops within 50 ms of the first repeat that fails to come", () => {
    const paddle = new Paddle();
    paddle.hold(1, keys, 10);
    expect(paddle.wait(1000 / keys.rate + 50)).toContain(1);
    expect(paddle.wait(2000)).not.toContain(1);
  });

  test.each([0, 1, 10])("the opposite key acts on the next tick, after %i repeats", (repeats) => {
    const paddle = new Paddle();
    paddle.hold(1, keys, repeats);
    paddle.wait(20);
    paddle.press(-1);
    const after = paddle.wait(1000);
    expect(after[0]).toBe(-1);
    expect(after).not.toContain(1);
  });

  test.each([
    { tap: 1, last: 3 },
    { tap: 4, last: 13 },
    { tap: 6, last: 49 },
  ])("taps of $tap reach every row from 0 to $last", ({ tap, last }) => {
    const paddle = new Paddle({ tap, last, start: 0 });
    const tapAndWait = (direction: Direction, ms: number) => {
      paddle.press(direction);
      paddle.wait(ms);
    };
    paddle.hold(-1, keys, 5);
    paddle.wait(1500);
    const reached = new Set([paddle.row]);
    // There and back gains one row, as long as a whole tap fits; the rest are reached from the end.
    for (const direction of [1, -1] as const) {
      for (let i = 0; i < last; i++) {
        tapAndWait(direction, 700);
        if (tap > 1) tapAndWait(-direction as Direction, 1500);
        reached.add(paddle.row);
      }
      tapAndWait(direction, 1500);
      reached.add(paddle.row);
    }
    expect(reached.size).toBe(last + 1);
  });
});
