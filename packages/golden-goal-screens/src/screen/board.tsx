import type { Pair } from "@ballpark/core";
import { edge, type GoldenGoalState } from "@ballpark/golden-goal";
import { useShell } from "@ballpark/shell/ui/hooks.ts";
import type { Hint } from "@ballpark/shell/ui/text.tsx";
import { Hints, Line, useFit } from "@ballpark/shell/ui/text.tsx";
import { Box } from "ink";
import type { ReactElement } from "react";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import type { GoldenGoalTurn } from "../rules.ts";
import { verdict } from "../words/commentary.ts";
import { promptFor } from "../words/prompt.ts";
import { type Clocks, commentaryFor } from "../words/standing.ts";
import { EdgeBar } from "./edge-bar.tsx";
import { Scoreboard } from "./scoreboard.tsx";

interface BoardProps {
  readonly state: GoldenGoalState;
  readonly turns: readonly GoldenGoalTurn[];
  readonly names: Pair<string>;
  readonly clocks: Clocks;
  readonly coach: "off" | "thinking" | "on";
  /** Shown in place of the prompt. */
  readonly notice: string | undefined;
  /** Shown beside the keys. */
  readonly news: string | undefined;
  readonly hints: readonly Hint[];
}

/** The short edge bar, with its label, its figure and a gap. */
const BAR_ROOM = 20;

/** All the text around the pitch. */
export function Board({
  state,
  turns,
  names: fullNames,
  clocks,
  coach,
  notice,
  news,
  hints,
}: BoardProps): ReactElement {
  const fit = useFit();
  const { top, grass, headerRows, commentaryRows } = new PitchLayout(useShell().size);
  const width = grass.width - 2;
  const names = [fit(fullNames[0], (width - 36) / 2), fit(fullNames[1], (width - 36) / 2)] as const;
  const commentary = commentaryFor(state, turns, names, commentaryRows);

  const hasBar = coach !== "off" && !state.result;
  const barEdge = hasBar && coach === "on" ? edge(state) : undefined;
  // Without a row of its own, the bar shares the last one with the last few keys.
  const isBarBelow = hasBar && headerRows === 1;
  return (
    <Box flexDirection="column" marginTop={top} marginLeft={grass.x + 1} width={width}>
      <Scoreboard state={state} names={fullNames} clocks={clocks} width={width} />
      <Box height={headerRows - 1 + grass.height}>
        {hasBar && !isBarBelow && (
          <EdgeBar edge={barEdge} length={Math.min(40, 2 * Math.floor(width / 7))} names={names} />
        )}
      </Box>
      <Box flexDirection="column" justifyContent="flex-end" height={commentaryRows}>
        {commentary.map((line, index) => (
          <Line key={index} tone={index === commentary.length - 1 ? "text" : "muted"}>
            {line}
          </Line>
        ))}
      </Box>
      <Line tone="accent" bold inverse={state.result !== null}>
        {state.result
          ? ` ${verdict(state.result, names)} `
          : (notice ?? promptFor(state, names, turns.at(-1)))}
      </Line>
      <Box justifyContent="space-between">
        <Hints
          hints={isBarBelow ? hints.slice(-4) : hints}
          width={width - (isBarBelow ? BAR_ROOM : (news?.length ?? 0))}
        />
        {news && <Line tone="good">{news}</Line>}
        {isBarBelow && <EdgeBar edge={barEdge} length={BAR_ROOM - 12} />}
      </Box>
    </Box>
  );
}
