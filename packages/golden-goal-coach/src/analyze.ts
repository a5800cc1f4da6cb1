import { edge, type Position, rateActions } from "@ballpark/golden-goal";
import type { Printer } from "@ballpark/platform";
import type { Values } from "@ballpark/play";
import { rounded, signed } from "@ballpark/play";
import { outlook, ratingOf } from "./words/coach.ts";
import { parsePair } from "./words/typed-action.ts";

export function analyze(values: Values, printer: Printer): void {
  const [p1, p2, ball, skill = null] = ["p1", "p2", "ball", "skill"].map((name) =>
    parsePair(String(values[name])),
  );
  const { turn, json } = values;
  const position = { p1, p2, ball, turn, skill } as Position;
  const value = edge(position);
  const rated = rateActions(position);
  if (json) {
    printer.json({
      edge: rounded(value),
      actions: rated.map((each) => ({ action: each.action, edge: rounded(each.edge) })),
    });
    return;
  }
  printer.lines([
    `Edge ${signed(value, 6)}: ${outlook(value, ["Player 1", "Player 2"])}. Player ${turn} to act, best first:`,
    ...rated.map(
      (each) => `  ${each.action.padEnd(4)}  ${signed(each.edge, 6)}  ${ratingOf(each)}`,
    ),
  ]);
}
