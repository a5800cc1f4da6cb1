import { type Command, InvalidArgumentError } from "commander";
import { type Parser, wholeNumber } from "../../cli/values.ts";
import { parsePair } from "./words/typed-action.ts";

function pairUpTo(maxFirst: number, maxSecond: number, what: string): Parser<[number, number]> {
  return (text) => {
    const pair = parsePair(text);
    if (pair && Math.min(...pair) >= 0 && pair[0] <= maxFirst && pair[1] <= maxSecond) return pair;
    throw new InvalidArgumentError(`Give ${what} from 0,0 to ${maxFirst},${maxSecond}.`);
  };
}

export function addAnalyzeCommand(program: Command): void {
  const zone = pairUpTo(4, 2, "a zone");
  program
    .command("analyze")
    .description("Rate every action of a Golden Goal position")
    .requiredOption("--p1 <x,y>", "Player 1's zone", zone)
    .requiredOption("--p2 <x,y>", "Player 2's zone", zone)
    .requiredOption("--ball <x,y>", "the ball's zone", zone)
    .requiredOption("--turn <side>", "1 or 2", wholeNumber(1, 2))
    .option("--skill <a,b>", "both skills, in a match with skill", pairUpTo(5, 5, "two skills"))
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./analyze.ts")).analyze(flags));
}
