import { textWidth } from "@ballpark/ascii-renderer";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { ratingOf } from "@ballpark/golden-goal-coach";
import type { Analysis } from "@ballpark/golden-goal-coach/review";
import { decisionAt, deedInWords } from "@ballpark/golden-goal-coach/review";
import { teamTone } from "@ballpark/play";
import type { History } from "@ballpark/play/match";
import type { Size } from "@ballpark/plugin";
import { Line, Target, Toned, useFit, useShell } from "@ballpark/ui";
import type { ReactElement } from "react";
import { RATING_TONES, type Wording } from "./parts.tsx";

interface ListProps extends Size, Wording {
  readonly turns: History<GoldenGoal>;
  readonly analysis: Analysis;
  readonly index: number;
  readonly goTo: (index: number) => void;
}

/** The actions around the one that is shown. */
export function ActionList({
  turns,
  analysis,
  names,
  heading,
  index,
  goTo,
  ...size
}: ListProps): ReactElement {
  const { look, targetSize } = useShell();
  const { forward } = look.symbols;
  const fit = useFit();
  const { length } = analysis.steps;
  const count = Math.floor(size.height / targetSize.height);
  const first = Math.max(0, Math.min(index - Math.floor(count / 2), length - count));
  const digits = `${length}`.length;
  const room = size.width - digits - 8;
  const rows = Array.from({ length: count }, (_, row) => {
    const decision = decisionAt(turns, analysis, first + row);
    if (!decision) return undefined;
    const { number, position, played, play } = decision;
    const isShown = first + row === index;
    const goal = play.outcome.kind === "goal" ? ": goal!" : "";
    const deed = fit(deedInWords(position, played.action, names, heading) + goal, room);
    const rating = ratingOf(played);
    return (
      <Target
        key={row}
        label={`Action ${number}: ${deed}, ${rating}`}
        press={() => goTo(number - 1)}
      >
        <Line bold={isShown}>
          <Toned tone={isShown ? "accent" : "muted"}>
            {isShown ? forward : " "} {`${number}`.padStart(digits)}{" "}
          </Toned>
          <Toned tone={teamTone(position.turn)} inverse={isShown}>
            {deed + " ".repeat(room - textWidth(deed))}
          </Toned>{" "}
          <Toned tone={RATING_TONES[rating]}>{rating}</Toned>
        </Line>
      </Target>
    );
  });
  return <>{rows}</>;
}
