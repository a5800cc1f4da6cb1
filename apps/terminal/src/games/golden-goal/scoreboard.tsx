import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { Box } from "ink";
import type { ReactElement } from "react";
import { teamTone } from "../../look/palettes.ts";
import { useShell } from "../../ui/hooks.ts";
import { Line, useFit } from "../../ui/text.tsx";

interface ScoreboardProps {
  readonly state: GoldenGoalState;
  readonly names: Pair<string>;
  readonly width: number;
}

/** Who plays, which way each attacks, whose turn it is, and the score. */
export function Scoreboard({ state, names, width }: ScoreboardProps): ReactElement {
  const { symbols } = useShell().look;
  const fit = useFit();
  const middle = state.result ? `${state.score[0]} - ${state.score[1]}` : "First goal wins";
  const sideWidth = Math.floor((width - middle.length - 2) / 2);
  const side = (seat: Seat): ReactElement => {
    const name = fit(ofSeat(names, seat), sideWidth - 9);
    const label = name.endsWith(` ${seat}`) ? name : `${name} (${seat})`;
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
