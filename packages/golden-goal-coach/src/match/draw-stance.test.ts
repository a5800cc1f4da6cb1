import { type GoldenGoalEvent, kickOff, type Position } from "@ballpark/golden-goal";
import { expect, test } from "vitest";
import { stateOf } from "../lesson/standalone.ts";
import { drawStance } from "./draw-stance.ts";

const STAND_OFF: Position = { p1: [2, 1], p2: [4, 1], ball: [3, 1], turn: 1, skill: null };
const event = (action: string) => ({ type: "run", action }) as GoldenGoalEvent;

test.each([
  [STAND_OFF, [0, 0], 9, { declines: "the game has not stalled" }],
  [STAND_OFF, [0, 0], 10, "offers"],
  [STAND_OFF, [0, 0], 14, "accepts"],
  [STAND_OFF, [0, 0], 21, "offers"],
  [STAND_OFF, [0, 1], 10, { declines: "it is ahead" }],
  [STAND_OFF, [1, 0], 10, "accepts"],
  [kickOff(2), [0, 0], 10, { declines: "it is ahead" }],
  [kickOff(1), [0, 0], 10, "accepts"],
] as const)(
  "Player 2 at %j, with the score %j and %i moves since a kick: %j",
  (position, score, moves, stance) => {
    const recent = [event("2,0"), event("kick"), ...Array(moves).fill(event("2,0"))];
    expect(drawStance({ ...stateOf(position), score, actions: moves }, 2, recent)).toEqual(stance);
  },
);
