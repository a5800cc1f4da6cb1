import { UsageError } from "@ballpark/platform";
import type { GameCommand, Parser } from "@ballpark/play";
import { parsePair } from "./words/typed-action.ts";

function pairUpTo(maxFirst: number, maxSecond: number, what: string): Parser<string> {
  return (text) => {
    const pair = parsePair(text);
    if (pair && Math.min(...pair) >= 0 && pair[0] <= maxFirst && pair[1] <= maxSecond)
      return pair.join();
    throw new UsageError(`Give ${what} from 0,0 to ${maxFirst},${maxSecond}.`);
  };
}

const zone = { takes: "x,y", parse: pairUpTo(4, 2, "a zone") };

export const analyzeCommand: GameCommand = {
  about: "Rate every action of a Golden Goal position",
  options: {
    p1: { ...zone, usage: "Player 1's zone" },
    p2: { ...zone, usage: "Player 2's zone" },
    ball: { ...zone, usage: "the ball's zone" },
    turn: { takes: "side", min: 1, max: 2, usage: "1 or 2" },
    skill: {
      takes: "a,b",
      parse: pairUpTo(5, 5, "two skills"),
      usage: "both skills, in a match with skill",
    },
    json: { usage: "print JSON" },
  },
  required: ["p1", "p2", "ball", "turn"],
  run: async (values, { printer }) => (await import("./analyze.ts")).analyze(values, printer),
};
