import { textWidth } from "@ballpark/ascii-renderer";
import type { Pair } from "@ballpark/core";
import { edge, type GoldenGoalState } from "@ballpark/golden-goal";
import type { GoldenGoalTurn } from "@ballpark/golden-goal-coach";
import {
  type Clocks,
  commentaryFor,
  landingsInWords,
  promptFor,
  scoreInWords,
  verdict,
} from "@ballpark/golden-goal-coach";
import type { Hint } from "@ballpark/ui";
import { Hints, Line, Toned, UnwrittenKeys, useFit, useShell } from "@ballpark/ui";
import { Box } from "ink";
import type { ReactElement } from "react";
import { landingMark } from "../pitch/draw-odds.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import type { CoachNote } from "./coach-note.ts";
import { EdgeBar } from "./edge-bar.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { type Opening, textRows } from "./text-rows.ts";

interface BoardProps {
  readonly state: GoldenGoalState;
  readonly turns: readonly GoldenGoalTurn[];
  readonly names: Pair<string>;
  readonly clocks: Clocks;
  readonly coach: "off" | "thinking" | "on";
  /** Whether a person is to choose, so that the pitch shows where a kick may land. */
  readonly isChoosing: boolean;
  readonly isCheering: boolean;
  readonly opening: Opening | undefined;
  /** It is given the names as they are shown. */
  readonly note: (names: Pair<string>) => CoachNote | undefined;
  /** Shown in place of the prompt. */
  readonly notice: string | undefined;
  /** Shown beside the keys. */
  readonly news: string | undefined;
  readonly hints: readonly Hint[];
}

/** The short edge bar, with its label, its figure and a gap. */
const BAR_ROOM = 21;

/** All the text around the pitch. */
export function Board({
  state,
  turns,
  names: fullNames,
  clocks,
  coach,
  isChoosing,
  isCheering,
  opening,
  note,
  notice,
  news,
  hints,
}: BoardProps): ReactElement {
  const fit = useFit();
  const { size, look } = useShell();
  const { top, grass, headerRows, commentaryRows } = new PitchLayout(size);
  const width = grass.width - 2;
  const names = [fit(fullNames[0], (width - 36) / 2), fit(fullNames[1], (width - 36) / 2)] as const;
  const commentary = commentaryFor(state, turns, names, commentaryRows);
  const below = state.result ? "verdict" : notice ? "notice" : "prompt";
  const rows = textRows({ commentary, opening, note: note(names), below }, commentaryRows, width);
  const hasPrompt = rows.length <= commentaryRows;
  const prompt = isCheering ? scoreInWords(state, names) : promptFor(state, names, turns.at(-1));
  const legend = (
    isChoosing && below === "prompt" ? landingsInWords(state, landingMark(look)) : []
  ).find((text) => textWidth(`${prompt} ${text}`) <= width);

  const isTimed = state.config.seconds > 0;
  const hasBar = coach !== "off" && !state.result && !isCheering;
  const barEdge = hasBar && coach === "on" ? edge(state) : undefined;
  // Without a row of its own, the bar shares the last one with the last few keys.
  const isBarBelow = hasBar && headerRows === 1;
  return (
    <Box flexDirection="column" marginTop={top} marginLeft={grass.x + 1} width={width}>
      <Scoreboard state={state} names={fullNames} clocks={clocks} width={width} />
      <Box height={headerRows - 1 + grass.height}>
        {hasBar && !isBarBelow && (
          <EdgeBar
            edge={barEdge}
            isTimed={isTimed}
            length={Math.min(40, 2 * Math.floor(width / 7))}
            names={names}
          />
        )}
      </Box>
      <Box flexDirection="column" justifyContent="flex-end" height={commentaryRows + 1}>
        {rows.map(({ text, tone }, index) => (
          <Line key={index} tone={tone}>
            {text}
          </Line>
        ))}
        {hasPrompt && (
          <Line>
            <Toned tone="accent" bold inverse={state.result !== null}>
              {state.result ? ` ${verdict(state.result, names)} ` : (notice ?? prompt)}
            </Toned>
            {legend && <Toned tone="muted"> {legend}</Toned>}
          </Line>
        )}
      </Box>
      <Box justifyContent="space-between">
        <UnwrittenKeys hints={hints} />
        <Hints
          hints={isBarBelow ? hints.slice(-4) : hints}
          width={width - (isBarBelow ? BAR_ROOM : (news?.length ?? 0))}
        />
        {news && <Line tone="good">{news}</Line>}
        {isBarBelow && <EdgeBar edge={barEdge} isTimed={isTimed} length={isTimed ? 4 : 8} />}
      </Box>
    </Box>
  );
}
