import type { Pair } from "@ballpark/core";
import { nextGoalOutlook, outlook } from "@ballpark/golden-goal-coach";
import { signed } from "@ballpark/play";
import { Line, Toned, useShell } from "@ballpark/ui";
import type { ReactElement } from "react";

interface EdgeBarProps {
  /** `undefined` while the solver is at work. */
  readonly edge: number | undefined;
  readonly length: number;
  /** The edge knows nothing of the score, so a timed match calls it by what it does judge. */
  readonly isTimed: boolean;
  /** With names, the edge is also put into words. */
  readonly names?: Pair<string> | undefined;
}

/** A tug of war: the better Player 1 stands, the further its part reaches to the right. */
export function EdgeBar({ edge, length, isTimed, names }: EdgeBarProps): ReactElement {
  const { full, empty } = useShell().look.symbols;
  if (edge === undefined) return <Line tone="muted">The coach is thinking...</Line>;
  const first = Math.round(((edge + 1) / 2) * length);
  return (
    <Line>
      {isTimed ? "Next goal" : "Edge"} <Toned tone="team1">{full.repeat(first)}</Toned>
      <Toned tone="team2">{empty.repeat(length - first)}</Toned> {signed(edge)}
      {names && ` ${(isTimed ? nextGoalOutlook : outlook)(edge, names)}`}
    </Line>
  );
}
