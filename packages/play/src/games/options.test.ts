import { valuesOf } from "@ballpark/plugin/host";
import { expect, it } from "vitest";
import { flagNameOf, labelOf, offersOf, parserOf, usageOf } from "./options.ts";

const SIZE = { min: 3, max: 5, default: 4, about: "Squares" };
const SPEED = { choices: ["Slow", 2] };

it("names a flag and a row after the option", () => {
  expect([flagNameOf("boardSize"), labelOf("boardSize", {})]).toEqual(["board-size", "Board size"]);
  expect(labelOf("boardSize", { label: "Side" })).toBe("Side");
});

it("says in help what may be given", () => {
  expect(usageOf(SIZE)).toBe("Squares: 3 to 5 (default: 4)");
  expect(usageOf(SPEED)).toBe("Slow, 2 (default: Slow)");
  expect(usageOf({ about: "Solid walls" })).toBe("Solid walls");
});

it("reads a value as the type that was declared", () => {
  expect([parserOf(SIZE)("5"), parserOf(SPEED)("slow"), parserOf(SPEED)("2")]).toEqual([
    5,
    "Slow",
    2,
  ]);
  expect(() => parserOf(SIZE)("6")).toThrow("Give a whole number from 3 to 5.");
  expect(() => parserOf(SPEED)("3")).toThrow("Choose Slow or 2.");
});

it("offers a short range whole, and a long one in steps with its ends and its default", () => {
  const offered = (option: object) => offersOf(option).map(([value]) => value);
  expect(offered({})).toEqual([false, true]);
  expect(offered(SIZE)).toEqual([3, 4, 5]);
  expect(offered({ min: 1, max: 45, default: 7 })).toEqual([1, 7, 10, 20, 30, 40, 45]);
});

it("keeps only the options' values, with their defaults", () => {
  const options = { size: SIZE, speed: SPEED, walls: { default: true } };
  expect(valuesOf(options, { walls: false, seed: "x" })).toEqual({
    size: 4,
    speed: "Slow",
    walls: false,
  });
});
