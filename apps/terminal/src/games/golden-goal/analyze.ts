import type { Pair } from "@ballpark/core";
import { edge, type Position, rateActions } from "@ballpark/golden-goal";
import { printJson, printLines } from "../../cli/output.ts";
import { rounded, signed } from "../../format.ts";
import { outlook, ratingOf } from "./words/coach.ts";

export interface AnalyzeFlags extends Omit<Position, "skill"> {
  readonly skill?: Pair<number>;
  readonly json?: boolean;
}

export function analyze({ p1, p2, ball, turn, skill, json }: AnalyzeFlags): void {
  const position = { p1, p2, ball, turn, skill: skill ?? null };
  const value = edge(position);
  const rated = rateActions(position);
  if (json) {
    printJson({
      edge: rounded(value),
      actions: rated.map((each) => ({ action: each.action, edge: rounded(each.edge) })),
    });
    return;
  }
  printLines([
    `Edge ${signed(value, 6)}: ${outlook(value, ["Player 1", "Player 2"])}. Player ${turn} to act, best first:`,
    ...rated.map(
      (each) => `  ${each.action.padEnd(4)}  ${signed(each.edge, 6)}  ${ratingOf(each)}`,
    ),
  ]);
}
