import { expect, test } from "vitest";
import { inputsOf, ofSeat, otherSeat, resignation, withSeat } from "./seat.ts";

const pair = Object.freeze(["a", "b"] as const);

test.each([
  { seat: 1, other: 2, half: "a", replaced: ["x", "b"], inputs: { p1: "x" }, call: "resign-1" },
  { seat: 2, other: 1, half: "b", replaced: ["a", "x"], inputs: { p2: "x" }, call: "resign-2" },
] as const)("each helper takes the side of seat $seat", ({ seat, ...expected }) => {
  expect({
    other: otherSeat(seat),
    half: ofSeat(pair, seat),
    replaced: withSeat<string>(pair, seat, "x"),
    inputs: inputsOf(seat, "x"),
    call: resignation(seat),
  }).toEqual(expected);
});
