import { ManualTime } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { Bell } from "./bell.ts";

function setUp() {
  const time = new ManualTime();
  const link = { written: "", send() {} };
  const bell = new Bell(time, (text, onSent) => {
    link.written += text;
    link.send = onSent;
  });
  return { time, link, bell };
}

it("is silent through a rally, and rings for the miss that ends it", () => {
  const { link, bell } = setUp();
  for (const sound of ["hit", "wall", "break", "kick", "bonus", "stage"] as const) bell.play(sound);
  expect(link.written).toBe("");
  bell.play("miss");
  expect(link.written).toBe("\x07");
});

it("rings at most once a second", () => {
  const { time, link, bell } = setUp();
  bell.play("goal");
  link.send();
  time.advance(999);
  bell.play("win");
  expect(link.written).toBe("\x07");
  time.advance(1);
  bell.play("new-best");
  expect(link.written).toBe("\x07\x07");
});

it("piles up no bells behind a stalled link", () => {
  const { time, link, bell } = setUp();
  bell.play("miss");
  time.advance(5000);
  bell.play("miss");
  link.send();
  bell.play("miss");
  expect(link.written).toBe("\x07");
});
