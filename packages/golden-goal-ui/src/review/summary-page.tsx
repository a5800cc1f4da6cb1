import type { CellBuffer } from "@ballpark/ascii-renderer";
import { ofSeat, type Seat } from "@ballpark/core";
import type { Analysis } from "@ballpark/golden-goal-coach/review";
import { deedInWords, verdictOn } from "@ballpark/golden-goal-coach/review";
import { plural, wrapped } from "@ballpark/play";
import { type Hint, Hints, Line, Target, Toned, useShell, WindowCanvas } from "@ballpark/ui";
import { Box } from "ink";
import type { ReactElement } from "react";
import { columnOf } from "./draw-plot.ts";
import {
  Accuracies,
  At,
  inRows,
  Judgement,
  NARROW,
  PlotTarget,
  reasonUnder,
  usePlot,
  type Wording,
} from "./parts.tsx";

const WIDEST = 120;
const TALLEST = 44;
/** With fewer rows, a plot has no room for the names. */
const NAMED_PLOT = 5;

interface SummaryProps extends Wording {
  readonly analysis: Analysis;
  readonly people: readonly Seat[];
  readonly goTo: (index: number) => void;
}

/** How many of the costliest mistakes a window lists. */
function mistakesListed(height: number): number {
  return height >= 34 ? 5 : height >= 24 ? 3 : height >= 14 ? 2 : 1;
}

/** The first page: the verdict, the accuracies, the plot and the costliest mistakes. */
export function SummaryPage({
  analysis,
  names,
  heading,
  people,
  goTo,
}: SummaryProps): ReactElement {
  const { size, look, isTouched, targetSize } = useShell();
  const { palette, symbols } = look;
  const [width, height] = [Math.min(WIDEST, size.width - 2), Math.min(TALLEST, size.height)];
  const [x, top] = [Math.floor((size.width - width) / 2), Math.floor((size.height - height) / 2)];
  const gap = height >= 22 ? 1 : 0;
  const actions = analysis.steps.length;
  const verdict = wrapped(verdictOn(analysis, names), width);
  const isNarrow = width < NARROW;
  const mistakes = analysis.mistakes.slice(0, mistakesListed(height)).map((mistake) => ({
    ...mistake,
    reason: inRows(
      reasonUnder(mistake, { names, heading }, width - 2),
      width - 2,
      isNarrow ? 5 : 2,
      look,
    ),
  }));
  const headRows = 3 + verdict.length + 2 * gap;
  const rowsOf = (reason: readonly string[]): number =>
    Math.max(targetSize.height, 1 + reason.length + (isNarrow ? gap : 0));
  // A list that has only the opponent's mistakes says why.
  const [person, other] = people;
  const hasOwn = mistakes.some(({ position }) => position.turn === person);
  const praise =
    mistakes.length === 0
      ? "No action was weak or bad."
      : gap > 0 &&
        person &&
        !other &&
        !hasOwn &&
        `${ofSeat(names, person)} made no weak or bad action.`;
  const plotRows = (): number => {
    const listRows = mistakes.reduce((sum, { reason }) => sum + rowsOf(reason), praise ? 1 : 0);
    return (height - headRows - listRows - 2 - 2 * gap) | 1;
  };
  while ((isNarrow || isTouched) && mistakes.length > 1 && plotRows() < NAMED_PLOT) mistakes.pop();
  const plot = { x, y: top + headRows, width, height: Math.max(1, plotRows()) };
  const picture = usePlot(analysis, plot);

  const draw = (cells: CellBuffer): void => {
    if (actions === 0) return;
    const bottom = plot.y + plot.height - 1;
    cells.copy(plot.x, plot.y, picture);
    if (plot.height === 1) return;
    if (plot.height >= NAMED_PLOT) {
      cells.text(x, plot.y, `${names[0]} ahead`, { fg: palette.team1 });
      cells.text(x, bottom - 1, `${names[1]} ahead`, { fg: palette.team2 });
    }
    for (const [index, { number }] of [...mistakes.entries()].reverse()) {
      const style = { fg: palette.accent, bold: true, inverse: true };
      cells.text(x + columnOf(analysis, width, number - 1), bottom, `${index + 1}`, style);
    }
  };

  const hints: Hint[] = [[isTouched ? "Enter" : symbols.right, "step through"]];
  if (mistakes.length > 0)
    hints.push([mistakes.length > 1 ? `1-${mistakes.length}` : "1", "show a mistake"]);
  hints.push(["s", "the sum"]);
  return (
    <>
      <WindowCanvas draw={draw} />
      {actions > 0 && <PlotTarget analysis={analysis} plot={plot} goTo={goTo} />}
      <At x={x} y={top} width={width}>
        <Box justifyContent="space-between">
          <Line tone="accent" bold>
            Match review
          </Line>
          <Line tone="muted">{plural(actions, "action")}</Line>
        </Box>
        {verdict.map((line, index) => (
          <Line key={index} bold>
            {line}
          </Line>
        ))}
        <Box height={gap} />
        {actions > 0 && <Accuracies analysis={analysis} names={names} width={width} />}
      </At>
      <At x={x} y={plot.y + plot.height + gap} width={width}>
        {actions > 0 && praise && <Line tone="good">{praise}</Line>}
        {mistakes.map((mistake, index) => (
          <Target
            key={mistake.number}
            label={`Mistake ${index + 1}: ${deedInWords(mistake.position, mistake.played.action, names, heading)}`}
            press={() => goTo(mistake.number - 1)}
            height={rowsOf(mistake.reason)}
            flexDirection="column"
            alignItems="stretch"
          >
            <Line>
              <Toned tone="accent" bold inverse>
                {index + 1}
              </Toned>{" "}
              <Judgement decision={mistake} names={names} heading={heading} width={width - 2} />
            </Line>
            {mistake.reason.map((line, row) => (
              <Line key={row} tone="muted">{`  ${line}`}</Line>
            ))}
          </Target>
        ))}
      </At>
      <At x={x} y={top + height - 1} width={width}>
        <Box justifyContent="space-between">
          <Hints hints={[...(actions > 0 ? hints : []), ["Esc", "back"]]} width={width} />
          {width >= 76 && mistakes.length > 0 && (
            <Line tone="muted">
              <Toned tone="accent">?</Toned> weak <Toned tone="bad">x</Toned> bad
            </Line>
          )}
        </Box>
      </At>
    </>
  );
}
