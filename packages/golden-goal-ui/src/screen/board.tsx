import { textWidth } from "@ballpark/ascii-renderer";
import type { Pair, Seat } from "@ballpark/core";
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
import { wrapped } from "@ballpark/play";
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
  /** The seats of those who play at this window. */
  readonly people?: readonly Seat[];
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
  people,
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
  const layout = new PitchLayout(size, people);
  const { top, grass, headerRows, commentaryRows, heading } = layout;
  const width = grass.width - 2;
  const nameWidth = Math.max(11, (width - 36) / 2);
  const names = [fit(fullNames[0], nameWidth), fit(fullNames[1], nameWidth)] as const;
  const commentary = commentaryFor(state, turns, names, commentaryRows, heading);
  const below = state.result ? "verdict" : notice ? "notice" : "prompt";
  const prompt = isCheering ? scoreInWords(state, names) : promptFor(state, names, turns.at(-1));
  const lastLines = state.result
    ? wrapped(verdict(state.result, names), width - 2).map((line) => ` ${line} `)
    : wrapped(notice ?? prompt, width);
  const rowsBelow = Math.min(lastLines.length, commentaryRows + 1);
  const room = commentaryRows + 1 - rowsBelow;
  const rows = textRows({ commentary, opening, note: note(names), below, rowsBelow }, room, width);
  const legend = (
    isChoosing && below === "prompt" ? landingsInWords(state, landingMark(look)) : []
  ).find((text) => textWidth(`${lastLines.at(-1)} ${text}`) <= width);

  const isTimed = state.config.seconds > 0;
  const hasBar = coach !== "off" && !state.result && !isCheering;
  const barEdge = hasBar && coach === "on" ? edge(state) : undefined;
  // Without a row of its own, the bar shares the last one with the last few keys.
  const isBarBelow = hasBar && (headerRows === 1 || layout.isUpright);
  return (
    <Box flexDirection="column" marginTop={top} marginLeft={grass.x + 1} width={width}>
      <Box flexDirection="column" height={headerRows + grass.height}>
        <Scoreboard state={state} names={fullNames} clocks={clocks} layout={layout} />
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
        {rows.length <= room &&
          lastLines.slice(0, rowsBelow).map((line, index) => (
            <Line key={index}>
              <Toned tone="accent" bold inverse={state.result !== null}>
                {line}
              </Toned>
              {legend && index === rowsBelow - 1 && <Toned tone="muted"> {legend}</Toned>}
            </Line>
          ))}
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
