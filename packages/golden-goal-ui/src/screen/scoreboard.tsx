import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { type Clocks, standing } from "@ballpark/golden-goal-coach";
import { teamTone } from "@ballpark/play";
import { Line, useFit, useShell } from "@ballpark/ui";
import { Box } from "ink";
import type { ReactElement } from "react";

interface ScoreboardProps {
  readonly state: GoldenGoalState;
  readonly names: Pair<string>;
  readonly clocks: Clocks;
  readonly width: number;
}

/** Who plays, which way each attacks, whose turn it is, and how the match stands. */
export function Scoreboard({ state, names, clocks, width }: ScoreboardProps): ReactElement {
  const { symbols } = useShell().look;
  const fit = useFit();
  const middle = standing(state, clocks, width);
  const sideWidth = Math.floor((width - middle.length - 2) / 2);
  const side = (seat: Seat): ReactElement => {
    const hasNumber = sideWidth >= 18 && !ofSeat(names, seat).endsWith(` ${seat}`);
    const label = hasNumber
      ? `${fit(ofSeat(names, seat), sideWidth - 9)} (${seat})`
      : fit(ofSeat(names, seat), sideWidth - 5);
    return (
      <Box width={sideWidth} justifyContent={seat === 1 ? "flex-start" : "flex-end"}>
        <Line tone={teamTone(seat)} bold inverse={seat === state.turn && !state.result}>
          {seat === 1
            ? ` ${label} ${symbols.forward.repeat(2)} `
            : ` ${symbols.backward.repeat(2)} ${label} `}
        </Line>
      </Box>
    );
  };
  return (
    <Box justifyContent="space-between">
      {side(1)}
      <Line bold>{middle}</Line>
      {side(2)}
    </Box>
  );
}
