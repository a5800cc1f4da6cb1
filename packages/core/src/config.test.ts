import { expect, test } from "vitest";
import { configParser, oneOf, wholeNumber } from "./config.ts";

const parse = configParser({ size: wholeNumber(0, 4, 2), wind: oneOf(true, false) });

test("fields that are left out or undefined get their defaults", () => {
  expect(parse({})).toEqual({ size: 2, wind: true });
  expect(parse({ size: 4, wind: undefined })).toEqual({ size: 4, wind: true });
});

test("0 and false are values, not gaps", () => {
  expect(parse({ size: 0, wind: false })).toEqual({ size: 0, wind: false });
});

test("the result is a new object whose JSON does not depend on the order given", () => {
  const given = Object.freeze({ wind: false, size: 1 });
  expect(JSON.stringify(parse(given))).toBe('{"size":1,"wind":false}');
});

test.each([
  [-1, "-1"],
  [5, "5"],
  [1.5, "1.5"],
  ["2", '"2"'],
  [null, "null"],
  [[2], "[2]"],
  [NaN, "NaN"],
  [Infinity, "Infinity"],
])("a size of %o is refused, and shown as given", (size, shown) => {
  expect(() => parse({ size })).toThrow(`size must be a whole number from 0 to 4, not ${shown}`);
});

test("a value outside a list is refused, with the list", () => {
  expect(() => parse({ wind: 1 })).toThrow("wind must be one of true, false, not 1");
});

test.each(["sise", "toString", "__proto__"])("the unknown option %s is refused", (name) => {
  expect(() => parse(JSON.parse(`{"${name}": 1}`))).toThrow(`Unknown option "${name}"`);
});

test.each([[null], [undefined], [[]], ["size"], [3]])("%j is not a config", (value) => {
  expect(() => parse(value)).toThrow("The config must be an object");
});
