import { kickOff } from "@ballpark/golden-goal";
import { tidy } from "@ballpark/play/plain";
import { expect, it } from "vitest";
import { parseTyped } from "./typed-action.ts";

const parse = (line: string) => parseTyped(line, kickOff(1));
const cases = (table: Record<string, string[]>) =>
  Object.entries(table).flatMap(([meaning, lines]) => lines.map((line) => [line, meaning]));

it.each(
  cases({
    "3,1": [
      ...["3,1", "{3,1}", "(3, 1)", "[ 3 , 1 ]", "3 1", "3\t1", "3;1", " 3,1 ", '"3,1"', "“3,1”"],
      ...["3,1.", "03,01", "３，１", "\ufeff3,1", "3,\u00a01", "Move to 3,1", "RIGHT", "e", "East"],
      ...["{3.1}", "(3. 1)", "[3:1]", "<3/1>", "｛３．１｝", "（3。1）", "3、1", "move to {3.1}."],
    ],
    "2,0": ["up", "N", "north", "go up", "dribble up", "↑"],
    "2,2": ["down", "s"],
    "1,1": ["left", "w"],
    "1,0": ["up-left", "nw"],
    "3,0": ["ne", "North-East", "north east", "upright", "up_right", "right up", "up–right", "↗"],
    "1,2": ["down-left", "Down Left", "southwest"],
    "3,2": ["down-right", "SE"],
    kick: ["kick", " KICK! ", "k", "shoot", "kick\u200b"],
  }),
)("reads %j as %s", (line, input) => expect(parse(line)).toEqual({ input }));

it.each(
  cases({
    help: ["HELP", "h"],
    hint: ["hint", "?"],
    coach: ["coach"],
    undo: ["Undo", "u", "take back"],
    draw: ["draw"],
    resign: ["resign"],
    quit: ["quit", "q", "exit"],
  }),
)("reads %j as the command %s", (line, command) => expect(parse(line)).toEqual({ command }));

it.each([
  ...["3", "31", "3.1", "3-1", "3,1,2", "3,1 kick", "3.5,1", "x,y", "move", "kicks", "resig"],
  ...["up down", "up up", "ns", "constructor", "{3.5,1}", "{3.1.2}", "{.1}"],
])("does not guess what %j means", (line) => expect(parse(line)).toBeUndefined());

it("takes a direction from the side to act, and leaves legality to the rules", () => {
  expect(parseTyped("left", { ...kickOff(1), turn: 2 })).toEqual({ input: "3,1" });
  expect(parseTyped("right", { ...kickOff(1), turn: 2 })).toEqual({ input: "5,1" });
  expect(parse("-1,0")).toEqual({ input: "-1,0" });
});

it("finds nothing in a line of blanks and marks", () => {
  expect(tidy("\ufeff \t\u00a0")).toBe("");
});
