import { expect, it } from "vitest";
import { KeySource, type Scheme, schemeFor } from "./key-source.ts";

const LEGAL = ["idle", "up", "down", "fire"];
const sourceFor = (scheme: Scheme) => new KeySource(["up", "down"], scheme);
const inputsAt = (source: KeySource, ...times: number[]) =>
  times.map((now) => source.next(LEGAL, now));

it("gives each press one tick, in order, and passes over one that is not legal", () => {
  const source = new KeySource([], "glide");
  for (const input of ["up", "fire"]) source.key(input, "press", 0);
  expect(inputsAt(source, 0, 1, 2)).toEqual(["up", "fire", undefined]);
  for (const input of ["fire", "down"]) source.key(input, "press", 0);
  expect(source.next(["idle", "down"], 0)).toBe("down");
});

it("holds the last key that is down, around a press of another, where releases are reported", () => {
  const source = sourceFor("hold");
  source.key("up", "press", 0);
  source.key("down", "press", 0);
  expect(inputsAt(source, 0, 1, 9000)).toEqual(["up", "down", "down"]);
  source.key("down", "release", 0);
  source.key("fire", "press", 0);
  expect(inputsAt(source, 0, 1)).toEqual(["fire", "up"]);
});

it("takes a key to be down for as long as it repeats, where they are not", () => {
  const source = sourceFor("glide");
  source.key("up", "press", 0);
  expect(inputsAt(source, 0, 200)).toEqual(["up", "up"]);
  source.key("up", "press", 240);
  expect(inputsAt(source, 350, 370)).toEqual(["up", undefined]);
});

it("latches for two people without releases, until another held key stops it", () => {
  const source = sourceFor(schemeFor(false, 2));
  source.key("up", "press", 0);
  expect(inputsAt(source, 0, 9000)).toEqual(["up", "up"]);
  source.key("down", "press", 9000);
  expect(inputsAt(source, 9001)).toEqual([undefined]);
});

it("steers a pair to the pointer, around a press of another input, until a key takes over", () => {
  const source = new KeySource([], "hold", { inputs: ["up", "down"], perTap: 3 });
  const at = (position: number) => source.next(LEGAL, 0, { position, last: 9, perTap: 3 });
  source.pointAt(() => 5);
  source.key("fire", "press", 0);
  expect([2, 2, 5, 7].map(at)).toEqual(["fire", "down", undefined, "up"]);
  source.key("down", "press", 0);
  expect(at(7)).toBe("down");
});
