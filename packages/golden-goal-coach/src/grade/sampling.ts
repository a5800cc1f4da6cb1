// Which questions are worth asking again, and how far the answers so far can be trusted.
import type { Pacer } from "./pacer.ts";
import type { Replies } from "./replies.ts";
import { type Question, sum } from "./survey.ts";

/** Below 1, so that lines which the reply seldom takes are not starved: it may be wrong about them. */
const FOCUS = 0.7;
/** Of the error that there would be if every position's fell the same way. Set by simulation. */
const BIAS = 0.25;

/** A question that games against the best reply come to. */
export interface Uncertainty {
  readonly question: Question;
  /** The standard deviation of the bot's edge after one answer. */
  readonly deviation: number;
}

export async function uncertaintiesOf(
  questions: readonly Question[],
  replies: Replies,
  pacer: Pacer,
): Promise<Uncertainty[]> {
  const uncertainties: Uncertainty[] = [];
  for (const question of questions) {
    const { state, weights } = question;
    if (replies.visits(state) === 0) continue;
    const edges = replies.at(state).actionEdges(state);
    // One more answer, spread over all actions, stands for those that have not been seen yet.
    const total = sum(weights) + 1;
    const meanOf = (values: readonly number[]): number =>
      sum(weights.map((weight, i) => (weight + 1 / weights.length) * (values[i] as number))) /
      total;
    const mean = meanOf(edges);
    uncertainties.push({
      question,
      deviation: Math.sqrt(meanOf(edges.map((edge) => (edge - mean) ** 2))),
    });
    await pacer.rest();
  }
  return uncertainties;
}

/** Shares out `count` more answers to the questions that have the fewest for how much they matter. */
export function allot(
  uncertainties: readonly Uncertainty[],
  replies: Replies,
  count: number,
): Map<Question, number> {
  const worths = uncertainties.map(
    ({ question, deviation }) => replies.visits(question.state) ** FOCUS * deviation,
  );
  const had = uncertainties.map(({ question }) => sum(question.weights));
  const perWorth = (sum(had) + count) / sum(worths);
  const lacks = worths.map((worth, i) => Math.max(0, worth * perWorth - (had[i] as number)));
  const scale = count / sum(lacks);
  // Rounding a running total hands out the fractions too.
  let total = 0;
  return new Map(
    uncertainties.map(({ question }, i) => {
      const before = Math.round(total);
      total += (lacks[i] as number) * scale;
      return [question, Math.round(total) - before];
    }),
  );
}

/**
 * How far any of the four edges may be from the truth: two standard errors, and an allowance for
 * bias, since a reply to a sample also exploits the sample's accidents.
 */
export function marginOf(uncertainties: readonly Uncertainty[], replies: Replies): number {
  const margins = [1, 2].flatMap((seat) => {
    const own = uncertainties.filter(({ question }) => question.state.turn === seat);
    return ([1, 2] as const).map((kickoff) => {
      const errors = own.map(
        ({ question: { state, weights }, deviation }) =>
          (replies.at(state).visits(state, kickoff) * deviation) / Math.sqrt(sum(weights)),
      );
      return 2 * Math.sqrt(sum(errors.map((error) => error ** 2))) + BIAS * sum(errors);
    });
  });
  return Math.max(...margins);
}
