import { expect, test } from "vitest";
import { TextBuilder } from "./text-builder.ts";

test("pieces come out in order, and only once", () => {
  const out = new TextBuilder();
  out.text("a─");
  out.unit(0x62);
  expect([out.take(), out.take()]).toEqual(["a─b", ""]);
});

test.each([0, 9, 10, 99, 100, 205, 65_536])("%i is written in decimal", (value) => {
  const out = new TextBuilder();
  out.number(value);
  expect(out.take()).toBe(`${value}`);
});

test("text too long for one call survives, with surrogate pairs across the joins", () => {
  const text = `a${"🙂".repeat(200_000)}`;
  const out = new TextBuilder();
  out.text(text);
  expect(out.take() === text).toBe(true);
});
