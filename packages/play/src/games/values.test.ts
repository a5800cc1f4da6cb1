import { describe, expect, it } from "vitest";
import { listOf } from "../format.ts";
import { duration, oneOf, seconds, wholeNumber } from "./values.ts";

describe("wholeNumber", () => {
  const parse = wholeNumber(1, 1_000_000);

  it.each(Object.entries({ "1": 1, " 42 ": 42, "007": 7, "1,000": 1000, "1_000_000": 1_000_000 }))(
    "reads %j",
    (text, value) => expect(parse(text)).toBe(value),
  );

  it.each(["", "0", "1000001", "-1", "1.5", "1.000", "1,5", "0,100", "1 2", "0x10", "3 games"])(
    "refuses %j and gives the range",
    (text) => expect(() => parse(text)).toThrow("from 1 to 1000000"),
  );
});

describe("seconds", () => {
  it.each(Object.entries({ "0": 0, ".5": 0.5, "1.5S": 1.5, " 10 ": 10 }))(
    "reads %j",
    (text, value) => expect(seconds(10)(text)).toBe(value),
  );

  it.each(["", "-1", "10.1", "0,5", "1m", "soon"])("refuses %j", (text) =>
    expect(() => seconds(10)(text)).toThrow("from 0 to 10"),
  );
});

describe("duration", () => {
  const parse = duration(86_400);

  it.each(["90", "90s", " 90 S ", "90sec", "1.5m", "1m30", "1m30s", "1 min 30 seconds", "1:30"])(
    "reads %j as a minute and a half",
    (text) => expect(parse(text)).toBe(90),
  );

  it.each(Object.entries({ "2 minutes": 120, "1h30m": 5400, "1h30s": 3630, "24h": 86_400 }))(
    "reads %j",
    (text, value) => expect(parse(text)).toBe(value),
  );

  it.each(["", "0", "m", "-1m", "25h", "1,5m", "1.2.3", "1:75", "500ms", "1 30", "1h30", "1h 30"])(
    "refuses %j rather than guess",
    (text) => expect(() => parse(text)).toThrow("from 1s to 24h"),
  );
});

it("oneOf takes any case, and lists the choices otherwise", () => {
  const parse = oneOf(["1", "2", "random"]);
  expect(parse(" Random ")).toBe("random");
  expect(() => parse("rand")).toThrow("Choose 1, 2 or random.");
});

it("listOf needs no 'or' for one item", () => {
  expect([listOf(["a"]), listOf(["a", "b"])]).toEqual(["a", "a or b"]);
});
