// The review that closes plain play.
import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { Mistake, Review } from "@ballpark/golden-goal";
import { signed } from "@ballpark/play/format.ts";
import { ratingOf } from "../words/coach.ts";
import { analysing, atOnce, type Step } from "./analysis.ts";
import { accuracyInWords, briefly, costInWords, reasonInWords } from "./review-text.ts";
import { verdictOn } from "./verdict.ts";

const MISTAKES_SHOWN = 3;

interface Played {
  readonly turns: Iterable<Step>;
  readonly names: Pair<string>;
}

/** The lines of figures are released: sentences may stand between them, but they may not change. */
export function reviewInWords({ turns, names }: Played): string[] {
  const analysis = atOnce(analysing(turns, MISTAKES_SHOWN));
  const { review, sides, steps } = analysis;
  if (steps.length === 0) return [];
  const accuracies = sides.map(
    ({ accuracy }, index) => `${names[index]} ${accuracyInWords(accuracy)}`,
  );
  return [
    verdictOn(analysis, names),
    `Accuracy: ${accuracies.join(", ")}.`,
    ...sumInFigures(review, names),
    ...review.mistakes.flatMap((mistake) => [
      mistakeInFigures(mistake, names),
      `  ${reasonOf(mistake, names)}`,
    ]),
  ];
}

function sumInFigures(review: Review, names: Pair<string>): string[] {
  const { kickOff, choices, luck, discount, goals, unplayed } = review;
  const terms = [
    `kick-off ${signed(kickOff)}`,
    `choices ${signed(choices[0] + choices[1])}`,
    `luck ${signed(luck[0] + luck[1])}`,
    `time ${signed(discount)}`,
  ];
  const total = `${signed(goals + unplayed)}${unplayed ? " when play stopped" : ""}`;
  const own = (pair: Pair<number>, seat: Seat): string =>
    signed(ofSeat(pair, seat) * ofSeat([1, -1], seat));
  return [
    `Review, for ${names[0]}: ${terms.join(", ")} = ${total}`,
    ...([1, 2] as const).map(
      (seat) => `${ofSeat(names, seat)}: choices ${own(choices, seat)}, luck ${own(luck, seat)}`,
    ),
  ];
}

export function mistakeInFigures(
  { number, position, played, better }: Mistake,
  names: Pair<string>,
): string {
  const [chosen, best] = [played, better].map(({ action }) => briefly(position, action));
  return `#${number} ${ofSeat(names, position.turn)}: ${chosen} cost ${costInWords(played.loss)}; best was ${best}`;
}

export function reviewInJson({ turns, names }: Played): object {
  const analysis = atOnce(analysing(turns, MISTAKES_SHOWN));
  const { mistakes, ...figures } = analysis.review;
  return {
    ...figures,
    mistakes: mistakes.map((mistake) => ({
      number: mistake.number,
      seat: mistake.position.turn,
      played: mistake.played.action,
      better: mistake.better.action,
      loss: mistake.played.loss,
      rating: ratingOf(mistake.played),
      reason: reasonOf(mistake, names),
    })),
    verdict: verdictOn(analysis, names),
    accuracy: analysis.sides.map(({ accuracy }) => accuracy),
  };
}

function reasonOf({ position, played }: Mistake, names: Pair<string>): string {
  return reasonInWords(position, played.action, names);
}
