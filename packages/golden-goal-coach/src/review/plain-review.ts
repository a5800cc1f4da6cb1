// The review that closes plain play.
import { ofSeat, type Pair, type Seat } from "@ballpark/core";
import type { Review } from "@ballpark/golden-goal";
import { signed } from "@ballpark/play";
import { ratingOf } from "../words/coach.ts";
import { analysing, atOnce, type ListedMistake, type Step } from "./analysis.ts";
import {
  accuracyInWords,
  briefly,
  costInWords,
  reasonInWords,
  type Term,
  termsOf,
} from "./review-text.ts";
import { verdictOn } from "./verdict.ts";

const MISTAKES_SHOWN = 3;

interface Played {
  readonly turns: Iterable<Step>;
  readonly names: Pair<string>;
  readonly people: readonly Seat[];
}

export function reviewInWords({ turns, names, people }: Played): string[] {
  const analysis = atOnce(analysing(turns, MISTAKES_SHOWN, people));
  const { review, mistakes, sides, steps } = analysis;
  if (steps.length === 0) return [];
  const accuracies = sides.map(
    ({ accuracy }, index) => `${names[index]} ${accuracyInWords(accuracy)}`,
  );
  return [
    verdictOn(analysis, names),
    `Accuracy: ${accuracies.join(", ")}.`,
    ...sumInFigures(review, names),
    ...mistakes.flatMap((mistake) => [
      mistakeInFigures(mistake, names),
      `  ${reasonOf(mistake, names)}`,
    ]),
  ];
}

function sumInFigures(review: Review, names: Pair<string>): string[] {
  const terms = termsOf(review, names);
  const line = ([value, meaning]: Term, index: number): string =>
    `${index === terms.length - 1 ? "=" : " "} ${signed(value)} ${meaning}`;
  return [`The sum for ${names[0]}, in goals:`, ...terms.map(line)];
}

export function mistakeInFigures(
  { number, position, played, better }: ListedMistake,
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

function reasonOf({ position, played }: ListedMistake, names: Pair<string>): string {
  return reasonInWords(position, played.action, names);
}
