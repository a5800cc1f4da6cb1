import { expect, it } from "vitest";
import { boom, sticks } from "../test/sticks.ts";

const STEERING = { name: "bat", inputs: ["a", "b"], track: boom, positionAt: () => "left" };

it.each([
  [{ fullWindow: true }, "fullWindow must be an object"],
  [{ fullWindow: {} }, "fullWindow.min is missing"],
  [{ steering: { ...STEERING, inputs: ["a"] } }, "steering.inputs must be two inputs"],
  [{ steering: { inputs: ["a", "b"], x: 3 } }, "steering.x must be a function"],
  [{ animation: 300 }, "animation must be a function"],
  [{ fitTo: () => ({}) }, "fitTo needs game.parseConfig"],
])("refuses %j", (fields, cause) => {
  expect(() => sticks({}, fields)).toThrow(cause);
});

it.each(["help", "animation", "countInMs", "gameOver"])("names a wrong answer of %s", (name) => {
  expect(() => sticks({}, { [name]: () => -1 })[name]()).toThrow(`${name} must return`);
});

it("names a fault in steering", () => {
  const { steering } = sticks({}, { steering: STEERING });
  expect(steering.track).toThrow("steering.track threw");
  expect(steering.positionAt).toThrow("steering.positionAt must return a number");
});
