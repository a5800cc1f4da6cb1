import { isTooSmall } from "@ballpark/ui";
import { expect, it } from "vitest";
import { fit } from "./fit.ts";

it.each([1, 1.25, 2.625, 3])("fills any room with enough cells at a pixel ratio of %d", (ratio) => {
  for (const [width, height] of [
    [320, 420],
    [390, 696],
    [696, 340],
    [1280, 720],
    [2560, 200],
  ] as const) {
    const { size, cell } = fit({ width, height }, ratio);
    expect(isTooSmall(size)).toBe(false);
    expect(Math.floor((width * ratio) / cell.width)).toBe(size.width);
    expect([cell.width % 1, cell.height % 1]).toEqual([0, 0]);
  }
});

it("shrinks the cells for 80 × 24 while they can be read", () => {
  expect(fit({ width: 800, height: 500 }, 1).size).toEqual({ width: 80, height: 26 });
  expect(fit({ width: 480, height: 400 }, 2).size.width).toBe(53);
});

it.each([1, 2, 2.625, 3])("gives a phone letters of 15 pixels at a pixel ratio of %d", (ratio) => {
  for (const room of [
    { width: 390, height: 788 },
    { width: 756, height: 390 },
  ])
    expect(fit(room, ratio).cell.width / ratio).toBeGreaterThanOrEqual(15 * 0.6);
  expect(fit({ width: 320, height: 512 }, ratio).size.width).toBe(40);
});

it("shrinks the cells for a game that needs more of them, and only then", () => {
  const phone = { width: 390, height: 664 };
  expect(fit(phone, 3, { width: 50, height: 17 }).size.width).toBe(50);
  expect(fit({ width: 844, height: 340 }, 3, { width: 30, height: 30 }).size.height).toBe(35);
  expect(fit(phone, 3, { width: 30, height: 17 })).toEqual(fit(phone, 3));
});
