import type { Pair } from "@ballpark/core";
import type { Review } from "@ballpark/golden-goal";
import { termsOf } from "@ballpark/golden-goal-coach/review";
import { signed } from "@ballpark/play";
import { AnyKeyDialog, Line, Toned } from "@ballpark/ui";
import { Box } from "ink";
import type { ReactElement } from "react";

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
          <Box key={index}>
            <Line bold={isTotal}>
              {isTotal ? "= " : "  "}
              <Toned tone={signed(value).startsWith("-") ? "team2" : "team1"}>
                {signed(value).padStart(width)}
              </Toned>{" "}
            </Line>
            <Toned bold={isTotal}>{meaning}</Toned>
          </Box>
        );
      })}
    </AnyKeyDialog>
  );
}
