import type { CellBuffer } from "@ballpark/ascii-renderer";
import { ofSeat, type Pair } from "@ballpark/core";
import {
  type GoldenGoalState,
  type Mistake,
  review,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import { teamTone } from "@ballpark/play/look/palettes.ts";
import type { Turns } from "@ballpark/play/match/turn.ts";
import { useKeys, useShell } from "@ballpark/shell/ui/hooks.ts";
import type { Hint } from "@ballpark/shell/ui/text.tsx";
import { Hints, Line, Toned, useFit } from "@ballpark/shell/ui/text.tsx";
import { WindowCanvas } from "@ballpark/shell/ui/window-canvas.tsx";
import { Box } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { useSolver } from "../match/use-solver.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import type { GoldenGoal } from "../rules.ts";
import { ratingsFor } from "../words/coach.ts";
import { drawPlot } from "./draw-plot.ts";
import { ledger, mistakeInWords, sideSummary } from "./review-text.ts";

const MAX_MISTAKES = 5;

interface ReportProps {
  readonly turns: Turns<GoldenGoal>;
  readonly names: Pair<string>;
  readonly onClose: () => void;
}

function useClosingKeys(): string[] {
  return ["escape", "v", "enter", useShell().settings.keys.leave];
}

export function ReviewView(props: ReportProps): ReactElement {
  const isSolved = useSolver(Boolean(props.turns.at(0)?.before.skill));
  const closingKeys = useClosingKeys();
  useKeys(({ name }) => closingKeys.includes(name) && props.onClose());
  return isSolved ? <Report {...props} /> : <Line tone="muted">Reviewing the match...</Line>;
}

function Report({ turns, names: fullNames, onClose }: ReportProps): ReactElement {
  const { size, look } = useShell();
  const fit = useFit();
  const closingKeys = useClosingKeys();
  const result = useMemo(() => review(turns, { maxMistakes: MAX_MISTAKES }), [turns]);
  const [shown, show] = useState<Mistake>();
  const { height } = size;
  const width = Math.min(120, size.width - 2);
  const left = Math.floor((size.width - width) / 2);
  const names = [fit(fullNames[0], width / 5), fit(fullNames[1], width / 5)] as const;
  const isRoomy = height >= 20;
  const mistakes = result.mistakes.slice(0, Math.min(height >= 30 ? MAX_MISTAKES : 3, height - 8));
  const textRows = 4 + Math.max(1, mistakes.length) + (isRoomy ? 5 : 0);
  const plot = {
    x: left + 3,
    y: isRoomy ? 2 : 1,
    width: width - 3,
    // An odd height puts the zero line in the middle of a row.
    height: Math.min(41, height - 2 - textRows) | 1,
  };

  useKeys(({ name }) => {
    const mistake = mistakes[Number(name) - 1];
    if (mistake || shown) show(mistake);
    else if (closingKeys.includes(name)) onClose();
  });
  const draw = (cells: CellBuffer): void => {
    if (shown) {
      // A review hands back the very states that it was given.
      const state = shown.position as GoldenGoalState;
      const { action } = shown.played;
      const cursor = action === "kick" ? zoneOf(state, state.turn) : zoneNamed(action);
      drawPitch(cells, { state, cursor, ratings: ratingsFor(state) }, look);
      return;
    }
    drawPlot(
      cells,
      plot,
      result.edges,
      mistakes.map(({ edgeIndex }) => edgeIndex),
      look,
    );
    cells.text(left, plot.y, "+1", { fg: look.palette.team1 });
    cells.text(left, plot.y + plot.height - 1, "-1", { fg: look.palette.team2 });
  };

  if (shown) {
    const { grass } = new PitchLayout(size);
    return (
      <>
        <WindowCanvas draw={draw} />
        <Box flexDirection="column" marginTop={grass.y + grass.height} marginLeft={grass.x + 1}>
          <Line tone="accent">{mistakeInWords(shown, names)}</Line>
          <Hints hints={[["Esc", "back to the review"]]} />
        </Box>
      </>
    );
  }
  const hints: Hint[] =
    mistakes.length > 0
      ? [[mistakes.length > 1 ? `1-${mistakes.length}` : "1", "show on the pitch"]]
      : [];
  const heading = (text: string): ReactElement | false =>
    isRoomy && (
      <Box marginTop={1}>
        <Line tone="muted">{text}</Line>
      </Box>
    );
  return (
    <>
      <WindowCanvas draw={draw} />
      <Box flexDirection="column" marginLeft={left} width={width}>
        <Line tone="accent" bold>
          Match review: {width < 76 ? "" : "the edge, "}
          {names[0]} up, {names[1]} down
        </Line>
        <Box height={plot.y - 1 + plot.height} />
        {heading("A goal is worth 1. Choices: what mistakes cost. Luck: how kicks landed.")}
        {([1, 2] as const).map((seat) => (
          <Line key={seat} tone={teamTone(seat)}>
            {ofSeat(names, seat)}: {sideSummary(result, seat)}
          </Line>
        ))}
        <Line>
          {width < 76 ? ledger(result, true) : `${fit(names[0], 10)}: ${ledger(result, false)}`}
        </Line>
        {heading("Costliest decisions")}
        {mistakes.map((mistake, index) => (
          <Line key={mistake.number}>
            <Toned tone="accent" bold>
              {index + 1}
            </Toned>{" "}
            {mistakeInWords(mistake, names)}
          </Line>
        ))}
        {mistakes.length === 0 && (
          <Line tone="good">
            {result.edges.length > 0
              ? "No mistakes: every action was a best one."
              : "No action was played."}
          </Line>
        )}
        <Box justifyContent="space-between">
          <Hints hints={[...hints, ["Esc", "back"]]} />
          {result.unplayed !== 0 && (
            <Line tone="muted">{width < 76 ? "Cut short" : "The sum ends where play stopped"}</Line>
          )}
        </Box>
      </Box>
    </>
  );
}
