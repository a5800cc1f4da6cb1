import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { Box } from "ink";
import type { ReactElement } from "react";
import { clockText } from "../../format.ts";
import { teamTone } from "../../look/palettes.ts";
import { useShell } from "../../ui/hooks.ts";
import { Line, useFit } from "../../ui/text.tsx";

/** Seconds left on each clock that is running. */
export interface Clocks {
  readonly timeLeft: number | undefined;
  readonly shotClockLeft?: number | undefined;
}

interface ScoreboardProps {
  readonly state: GoldenGoalState;
  readonly names: Pair<string>;
  readonly clocks: Clocks;
  readonly width: number;
}

function standing(
  state: GoldenGoalState,
  { timeLeft, shotClockLeft }: Clocks,
  isNarrow: boolean,
): string {
  const { score, skill, config, result } = state;
  const parts = result || timeLeft !== undefined ? [score.join(" - ")] : [];
  if (timeLeft !== undefined && !result)
    parts.push(state.suddenDeath ? "Next goal wins" : clockText(timeLeft));
  if (shotClockLeft !== undefined) parts.push(`shot ${shotClockLeft}`);
  if (parts.length === 0 && !(isNarrow && skill)) parts.push("First goal wins");
  if (skill) parts.push(`skill ${skill.join(":")}`);
  const left = config.maxActions - state.actions;
  if (!result && left > 0 && (left <= 20 || !isNarrow)) parts.push(`${left} left`);
  return parts.join("  ");
}

/** Who plays, which way each attacks, whose turn it is, and how the match stands. */
export function Scoreboard({ state, names, clocks, width }: ScoreboardProps): ReactElement {
  const { symbols } = useShell().look;
  const fit = useFit();
  const middle = standing(state, clocks, width < 70);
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
