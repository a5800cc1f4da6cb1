// The review that closes plain play.
import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { Mistake, Review } from "@ballpark/golden-goal";
import { signed } from "@ballpark/play/format.ts";
import { ratingOf } from "../words/coach.ts";
import { analysing, atOnce, type Step } from "./analysis.ts";
import {
  accuracyInWords,
  briefly,
  costInWords,
  mistakeInWords,
  reasonInWords,
} from "./review-text.ts";
import { verdictOn } from "./verdict.ts";

const MISTAKES_SHOWN = 3;

interface Played {
  readonly turns: Iterable<Step>;
  readonly names: Pair<string>;
}

export function reviewInWords({ turns, names }: Played): string[] {
  const analysis = atOnce(analysing(turns, MISTAKES_SHOWN));
  if (analysis.steps.length === 0) return [];
  const accuracies = analysis.sides.map(
    ({ accuracy }, index) => `${names[index]} ${accuracyInWords(accuracy)}`,
  );
  return [
    `Review: ${verdictOn(analysis, names)}`,
    `Accuracy: ${accuracies.join(", ")}.`,
    ...analysis.review.mistakes.map(
      (mistake) => `${mistakeInWords(mistake, names)} ${reasonOf(mistake, names)}`,
    ),
  ];
}

/** For a script. These lines are released, so not a word of them may change. */
export function reviewInFigures({ turns, names }: Played): string[] {
  const { review } = atOnce(analysing(turns, MISTAKES_SHOWN));
  if (review.edges.length === 0) return [];
  const { choices, luck, mistakes, unplayed } = review;
  const own = (pair: Pair<number>, seat: Seat): string =>
    signed(ofSeat(pair, seat) * ofSeat([1, -1], seat));
  return [
    `Review, for ${names[0]}: ${sumOf(review)}${unplayed ? " when play stopped" : ""}`,
    ...([1, 2] as const).map(
      (seat) => `${ofSeat(names, seat)}: choices ${own(choices, seat)}, luck ${own(luck, seat)}`,
    ),
    ...mistakes.map(
      ({ number, position, played, better }) =>
        `#${number} ${ofSeat(names, position.turn)}: ${briefly(position, played.action)} cost ${costInWords(played.loss)}; best was ${briefly(position, better.action)}`,
    ),
  ];
}

function sumOf({ kickOff, choices, luck, discount, goals, unplayed }: Review): string {
  return `kick-off ${signed(kickOff)}, choices ${signed(choices[0] + choices[1])}, luck ${signed(luck[0] + luck[1])}, time ${signed(discount)} = ${signed(goals + unplayed)}`;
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
