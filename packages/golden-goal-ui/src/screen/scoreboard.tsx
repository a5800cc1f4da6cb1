import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { type Clocks, standing } from "@ballpark/golden-goal-coach";
import { teamTone } from "@ballpark/play";
import { Line, useFit, useShell } from "@ballpark/ui";
import { Box } from "ink";
import type { ReactElement } from "react";
import { attackMark } from "../pitch/draw-pieces.ts";
import type { PitchLayout } from "../pitch/pitch-layout.ts";

interface ScoreboardProps {
  readonly state: GoldenGoalState;
  readonly names: Pair<string>;
  readonly clocks: Clocks;
  readonly layout: PitchLayout;
}

/** Who plays, which way each attacks, whose turn it is, and how the match stands. */
export function Scoreboard({ state, names, clocks, layout }: ScoreboardProps): ReactElement {
  const { look } = useShell();
  const fit = useFit();
  const width = layout.grass.width - 2;
  // Over an upright pitch, the standing has a row of its own.
  const middle = standing(state, clocks, width, layout.isUpright);
  const sideWidth = Math.floor((layout.isUpright ? width : width - middle.length - 2) / 2);
  const side = (seat: Seat): ReactElement => {
    const hasNumber = sideWidth >= 18 && !ofSeat(names, seat).endsWith(` ${seat}`);
    const label = hasNumber
      ? `${fit(ofSeat(names, seat), sideWidth - 9)} (${seat})`
      : fit(ofSeat(names, seat), sideWidth - 5);
    const marks = attackMark(seat, layout.heading, look).repeat(2);
    return (
      <Box width={sideWidth} justifyContent={seat === 1 ? "flex-start" : "flex-end"}>
        <Line tone={teamTone(seat)} bold inverse={seat === state.turn && !state.result}>
          {seat === 1 ? ` ${label} ${marks} ` : ` ${marks} ${label} `}
        </Line>
      </Box>
    );
  };
  return (
    <>
      <Box justifyContent="space-between">
        {side(1)}
        {!layout.isUpright && <Line bold>{middle}</Line>}
        {side(2)}
      </Box>
      {layout.isUpright && (
        <Box justifyContent="center">
          <Line bold>{middle}</Line>
        </Box>
      )}
    </>
  );
}
