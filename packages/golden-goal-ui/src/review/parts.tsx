// What the review's pages have in common.
import {
  type CellBuffer,
  type Point,
  printable,
  type Rect,
  textWidth,
} from "@ballpark/ascii-renderer";
import type { Pair, Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { type Heading, type Rating, ratingOf } from "@ballpark/golden-goal-coach";
import type { Analysis, ListedMistake } from "@ballpark/golden-goal-coach/review";
import {
  accuracyInWords,
  briefly,
  costInWords,
  deedInWords,
  reasonInWords,
} from "@ballpark/golden-goal-coach/review";
import type { Look } from "@ballpark/play";
import { type Tone, teamTone, wrapped } from "@ballpark/play";
import { Line, Toned, useShell, useTargets } from "@ballpark/ui";
import { Box } from "ink";
import { type ReactElement, type ReactNode, useMemo } from "react";
import { actionAt, plotOf } from "./draw-plot.ts";

export const RATING_TONES: Readonly<Record<Rating, Tone>> = {
  best: "good",
  good: "text",
  weak: "accent",
  bad: "bad",
};

/** What a review is told with. Its directions are those of the pitch as it is drawn. */
export interface Wording {
  readonly names: Pair<string>;
  readonly heading: Heading;
}

/** Rows of text at a place in the window. */
export function At({
  x,
  y,
  width,
  children,
}: Omit<Rect, "height"> & { readonly children: ReactNode }): ReactElement {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} width={width} flexDirection="column">
      {children}
    </Box>
  );
}

/** Below this width, a row has no room for both an action and the best one. */
export const NARROW = 56;

/** What so many rows cannot hold is cut off. */
export function inRows(text: string, width: number, rows: number, { symbols }: Look): string[] {
  const lines = wrapped(text, width);
  const rest = lines.splice(rows - 1).join(" ");
  return rest ? [...lines, printable(rest, width, symbols.ellipsis)] : lines;
}

function bestInWords({ position, played, better }: ListedMistake, heading: Heading): string {
  return played.loss > 0 ? `Best was ${briefly(position, better.action, heading)}. ` : "";
}

/** What goes under a {@link Judgement} of this width. */
export function reasonUnder(
  decision: ListedMistake,
  { names, heading }: Wording,
  width: number,
): string {
  const reason = reasonInWords(decision.position, decision.played.action, names, heading);
  return width < NARROW ? bestInWords(decision, heading) + reason : reason;
}

/** It is drawn once for a size, since a long match has many edges. */
export function usePlot(analysis: Analysis, { width, height }: Rect): CellBuffer {
  const { look } = useShell();
  return useMemo(() => plotOf(analysis, { width, height }, look), [analysis, width, height, look]);
}

/** A press on the plot goes to the action there. */
export function PlotTarget({
  analysis,
  plot,
  goTo,
  slides = false,
}: {
  readonly analysis: Analysis;
  readonly plot: Rect;
  readonly goTo: (index: number) => void;
  readonly slides?: boolean;
}): null {
  const height = Math.max(plot.height, useShell().targetSize.height);
  const press = ({ x }: Point): void => goTo(actionAt(analysis, plot.width, x));
  useTargets(() => [{ ...plot, height, label: "Plot of the match", press, slides }]);
  return null;
}

/** "#2 Bob goes up: bad, costs 0.42. Best was left." The cost gives way first. */
export function Judgement({
  decision,
  names,
  heading,
  width,
}: Wording & {
  readonly decision: ListedMistake;
  readonly width: number;
}): ReactElement {
  const { number, position, played } = decision;
  const rating = ratingOf(played);
  const cost = width >= 72 && played.loss > 0 ? `, costs ${costInWords(played.loss)}` : "";
  return (
    <>
      <Toned tone="muted">#{number}</Toned>{" "}
      <Toned tone={teamTone(position.turn)} bold>
        {deedInWords(position, played.action, names, heading)}:
      </Toned>{" "}
      <Toned tone={RATING_TONES[rating]} bold>
        {rating}
      </Toned>
      {`${cost}. ${width < NARROW ? "" : bestInWords(decision, heading)}`.trimEnd()}
    </>
  );
}

/** It is empty only for 0, and full only for 1. */
export function Bar({
  share,
  length,
  tone,
}: {
  readonly share: number;
  readonly length: number;
  readonly tone: Tone;
}): ReactElement {
  const [full, empty] = useShell().look.ascii ? ["#", "-"] : ["━", "─"];
  const nearest = Math.max(Math.sign(share), Math.round(share * length));
  const filled = Math.max(0, Math.min(share < 1 ? length - 1 : length, nearest));
  return (
    <>
      <Toned tone={tone}>{full.repeat(filled)}</Toned>
      <Toned tone="border">{empty.repeat(length - filled)}</Toned>
    </>
  );
}

const RATINGS = ["best", "good", "weak", "bad"] as const;
/** " accuracy 100%", and a gap before the bar. */
const FIGURE_WIDTH = 16;
const SHORTEST_BAR = 6;

/** A row for each side: its accuracy, and where there is room, a bar and how its actions were rated. */
export function Accuracies({
  analysis: { sides },
  names,
  width,
}: {
  readonly analysis: Analysis;
  readonly names: Pair<string>;
  readonly width: number;
}): ReactElement {
  const nameWidth = Math.max(...names.map(textWidth));
  const digits = (rating: Rating): number =>
    Math.max(...sides.map(({ counts }) => `${counts[rating]}`.length));
  const widthOf = (ratings: readonly Rating[]): number =>
    ratings.reduce((sum, rating) => sum + digits(rating) + rating.length + 3, 0);
  const room = width - nameWidth - FIGURE_WIDTH;
  const counted =
    [RATINGS, RATINGS.slice(2)].find((each) => widthOf(each) + SHORTEST_BAR <= room) ?? [];
  const length = Math.max(0, room - widthOf(counted));
  const row = (seat: Seat): ReactElement => {
    const { accuracy, counts } = ofSeat(sides, seat);
    const name = ofSeat(names, seat);
    return (
      <Line>
        <Toned tone={teamTone(seat)} bold>
          {name + " ".repeat(nameWidth - textWidth(name))}
        </Toned>
        <Toned tone="muted">{"  accuracy "}</Toned>
        <Toned bold>{accuracyInWords(accuracy).padStart(4)} </Toned>
        <Bar share={accuracy ?? 0} length={length} tone={teamTone(seat)} />
        {counted.map((rating) => (
          <Toned key={rating} tone={counts[rating] > 0 ? RATING_TONES[rating] : "muted"}>
            {`${counts[rating]}`.padStart(digits(rating) + 2)} {rating}
          </Toned>
        ))}
      </Line>
    );
  };
  return (
    <>
      {row(1)}
      {row(2)}
    </>
  );
}
