import type { Pair } from "@ballpark/core";
import type { Review } from "@ballpark/golden-goal";
import { signed } from "@ballpark/play/format.ts";
import { AnyKeyDialog } from "@ballpark/ui/components/dialog.tsx";
import { Line, Toned } from "@ballpark/ui/components/text.tsx";
import type { ReactElement } from "react";

type Term = readonly [value: number, meaning: string];

/** The terms that lead from the kick-off to the result, all from Player 1's side. The last is their total. */
function termsOf(review: Review, names: Pair<string>): Term[] {
  const { kickOff, discount, choices, luck, goals, unplayed } = review;
  return [
    [kickOff, "the edge at kick-off"],
    [choices[0], `mistakes by ${names[0]}`],
    [choices[1], `mistakes by ${names[1]}`],
    [luck[0] + luck[1], "luck: how the kicks landed"],
    ...(Math.abs(discount) >= 0.005
      ? [[discount, "edges growing as a shot came nearer"] as const]
      : []),
    [goals + unplayed, unplayed ? "the goals, and the edge when play stopped" : "the result"],
  ];
}

interface SumProps {
  readonly review: Review;
  readonly names: Pair<string>;
  readonly onClose: () => void;
}

export function SumDialog({ review, names, onClose }: SumProps): ReactElement {
  const terms = termsOf(review, names);
  const width = Math.max(...terms.map(([value]) => signed(value).length));
  return (
    <AnyKeyDialog title={`The sum for ${names[0]}, in goals`} onClose={onClose}>
      {terms.map(([value, meaning], index) => {
        const isTotal = index === terms.length - 1;
        return (
          <Line key={index} bold={isTotal}>
            {isTotal ? "= " : "  "}
            <Toned tone={signed(value).startsWith("-") ? "team2" : "team1"}>
              {signed(value).padStart(width)}
            </Toned>{" "}
            {meaning}
          </Line>
        );
      })}
    </AnyKeyDialog>
  );
}
