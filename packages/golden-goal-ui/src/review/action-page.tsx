import { CellBuffer, type Rect } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { type GoldenGoalState, zoneNamed, zoneOf } from "@ballpark/golden-goal";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { ratingsFor, verdict } from "@ballpark/golden-goal-coach";
import type { Analysis, Decision } from "@ballpark/golden-goal-coach/review";
import { verdictOn } from "@ballpark/golden-goal-coach/review";
import type { Look } from "@ballpark/play";
import type { History } from "@ballpark/play/match";
import { type Hint, Hints, Line, Toned, useBindings, useShell, WindowCanvas } from "@ballpark/ui";
import type { ReactElement } from "react";
import { BINDINGS } from "../bindings.ts";
import type { Show } from "../lesson/show.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import type { PitchScene } from "../pitch/pitch-scene.ts";
import { type ActionLayout, actionLayout } from "./action-layout.ts";
import { ActionList } from "./action-list.tsx";
import { columnOf } from "./draw-plot.ts";
import {
  Accuracies,
  At,
  inRows,
  Judgement,
  PlotTarget,
  reasonUnder,
  usePlot,
  type Wording,
} from "./parts.tsx";

interface ActionProps extends Wording {
  readonly turns: History<GoldenGoal>;
  readonly analysis: Analysis;
  readonly people: readonly Seat[];
  readonly index: number;
  /** Nothing at the end of the match. */
  readonly decision: Decision | undefined;
  /** It has the pitch while it plays, and while it holds the end of a line. */
  readonly show: Show;
  readonly hints: readonly Hint[];
  readonly goTo: (index: number) => void;
}

/** One action on the pitch, with its rating, its reason, and its place in the plot. */
export function ActionPage({ decision, show, hints, people, ...props }: ActionProps): ReactElement {
  const { analysis, names, heading, index, goTo } = props;
  const { size, look, isTouched } = useShell();
  const layout = actionLayout(size);
  const { page, plot, words, side } = layout;
  const picture = usePlot(analysis, plot);
  const state = decision?.position ?? (analysis.end as GoldenGoalState);
  const still = { ...sceneOf(state, decision), kickKey: useBindings(BINDINGS).keys.kick };
  const draw = (cells: CellBuffer): void => {
    const isShowing = show.isPlaying || show.last !== undefined;
    const scene = isShowing ? { state: show.state, motion: show.motion } : still;
    drawGrass(cells, layout, { ...scene, people, isTouched }, look);
    cells.copy(plot.x, plot.y, picture);
    drawCursor(cells, plot, columnOf(analysis, plot.width, index), look);
  };

  const reason = decision
    ? (decision.isForced ? "The shot clock chose it. " : "") +
      reasonUnder(decision, props, words.width)
    : verdictOn(analysis, names);
  const lines = inRows(reason, words.width, Math.max(2, words.height - 1), look);
  // A low window has no row to spare, so a long reason takes that of the keys.
  const hasKeys = lines.length < words.height || words.y + words.height < page.y + page.height - 1;
  const score = state.config.seconds > 0 ? `  ${state.score.join("-")}` : "";
  const listTop = plot.y + plot.height + 1;
  return (
    <>
      <WindowCanvas draw={draw} />
      <PlotTarget analysis={analysis} plot={plot} goTo={goTo} slides />
      <At {...page}>
        <Line tone="accent" bold>
          Review{" "}
          <Toned tone="muted" bold={false}>
            {decision ? `${decision.number}/${analysis.steps.length}` : "end"}
          </Toned>
          <Toned>{score}</Toned>
        </Line>
      </At>
      <At {...words}>
        <Line>
          {decision ? (
            <Judgement decision={decision} names={names} heading={heading} width={words.width} />
          ) : (
            <Toned tone="accent" bold>
              {state.result ? verdict(state.result, names) : "Play stopped here."}
            </Toned>
          )}
        </Line>
        {lines.map((line, row) => (
          <Line key={row}>{line}</Line>
        ))}
      </At>
      {side && (
        <>
          <At {...side}>
            <Accuracies analysis={analysis} names={names} width={side.width} />
          </At>
          <At {...side} y={listTop}>
            <ActionList {...props} width={side.width} height={side.y + side.height - listTop} />
          </At>
        </>
      )}
      {hasKeys && (
        <At {...page} y={page.y + page.height - 1}>
          <Hints hints={hints} width={page.width} />
        </At>
      )}
    </>
  );
}

/** Every action has its rating, and the one that was played is picked. */
function sceneOf(state: GoldenGoalState, decision: Decision | undefined): PitchScene {
  if (!decision) return { state };
  const { action } = decision.played;
  const cursor = action === "kick" ? zoneOf(state, state.turn) : zoneNamed(action);
  return { state, cursor, isKickPlayed: action === "kick", ratings: ratingsFor(state) };
}

function drawGrass(
  cells: CellBuffer,
  { window, grass }: ActionLayout,
  scene: PitchScene,
  look: Look,
): void {
  const whole = new CellBuffer(window.width, window.height);
  drawPitch(whole, scene, look);
  cells.clip(grass, () => cells.copy(grass.x - window.grass.x, grass.y - window.grass.y, whole));
}

function drawCursor(cells: CellBuffer, plot: Rect, column: number, look: Look): void {
  const style = { fg: look.palette.accent, bg: look.palette.background, bold: true };
  const line = { x: plot.x + column, y: plot.y, width: 1, height: Math.max(1, plot.height - 1) };
  cells.fill(line, look.ascii ? "|" : "┃", style);
}
