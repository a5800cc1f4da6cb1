import { expect, test } from "vitest";
import { ManualTime } from "./time.ts";

function setUp() {
  const time = new ManualTime();
  const log: string[] = [];
  const set = (ms: number, name: string) => time.after(ms, () => log.push(`${name}@${time.now()}`));
  return { time, log, set };
}

test("timers run when due, and ties in the order they were set", () => {
  const { time, log, set } = setUp();
  set(30, "c");
  set(10, "a");
  set(10, "b");
  set(31, "d");
  time.advance(30);
  expect(log).toEqual(["a@10", "b@10", "c@30"]);
});

test("a timer set by a timer runs in the same advance", () => {
  const { time, log, set } = setUp();
  time.after(10, () => set(5, "inner"));
  time.advance(100);
  expect([log, time.now()]).toEqual([["inner@15"], 100]);
});

test("cancelling removes that timer only, however often it is done", () => {
  const { time, log, set } = setUp();
  const cancel = set(10, "a");
  set(10, "b");
  cancel();
  cancel();
  time.advance(10);
  expect(log).toEqual(["b@10"]);
});

test("a stall makes timers late, and time never goes back for them", () => {
  const { time, log, set } = setUp();
  set(10, "a");
  time.stall(50);
  expect(log).toEqual([]);
  time.advance(0);
  expect(log).toEqual(["a@50"]);
});
