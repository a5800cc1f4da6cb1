import type { Contestant } from "@ballpark/arena";
import type { Bot, Pair } from "@ballpark/core";
import {
  type Action,
  type GoldenGoalState,
  legalActions,
  reachableStates,
  solveSome,
} from "@ballpark/golden-goal";
import type { GoldenGoal } from "../rules.ts";
import { chancesOf } from "./branches.ts";
import { type Habit, Habits } from "./habits.ts";
import { Interview } from "./interview.ts";
import type { Pacer } from "./pacer.ts";
import { Replies, type SeatEdges } from "./replies.ts";
import { allot, marginOf, uncertaintiesOf } from "./sampling.ts";
import { Survey, sum, varies } from "./survey.ts";

const MAX_HABITS = 10;
/** The share of all answers that goes to every position alike. */
const EVEN_SHARE = 1 / 8;
/**
 * How the rest is shared between rounds. The first is small, as it is the last for a bot whose
 * answers never vary. The last are small, as they only test the lines that the reply has just found.
 */
const ROUNDS = [0.04, 0.16, 0.3, 0.25, 0.15, 0.07, 0.03];

export interface GradeOptions {
  readonly skill: boolean;
  /** How many answers to a position, on average, if they vary. */
  readonly samples: number;
  readonly seed: string;
  /** The bot as a function, if it is known to heed nothing but the position and `view.random`. */
  readonly pure?: Bot<GoldenGoalState, Action> | undefined;
}

interface Findings {
  /** Whether its answers never varied, or its draws were all followed, or its answers counted. */
  readonly method: "fixed" | "enumerated" | "sampled";
  /** How many times it was asked. */
  readonly samples: number;
  /** How far any edge may be from the truth. */
  readonly margin: number;
  readonly replies: Replies;
}

export interface Grade extends Omit<Findings, "replies"> {
  readonly worstCase: Pair<SeatEdges>;
  readonly exploitability: number;
  readonly bestShare: number;
  readonly positions: number;
  readonly habits: readonly Habit[];
}

/** Finds out how a bot plays in every reachable position, and what the best reply makes of that. */
export async function gradeBot(
  bot: Contestant<GoldenGoal>,
  options: GradeOptions,
  pacer: Pacer,
): Promise<Grade> {
  const survey = new Survey();
  for (const state of reachableStates(options)) {
    survey.add(state);
    await pacer.rest();
  }
  // Before any question, or a bot that uses the solver would do all of this without a rest.
  while (!solveSome(options.skill)) await pacer.rest();
  const { replies, ...findings } =
    (await enumerate(survey, options, pacer)) ?? (await sample(bot, survey, options, pacer));

  const habits = new Habits(replies);
  for (const question of survey.questions) {
    habits.add(question);
    await pacer.rest();
  }
  const { worstCase } = replies;
  return {
    ...findings,
    worstCase,
    exploitability: -sum(worstCase.map((seat) => seat.kickingOff + seat.receiving)) / 4,
    bestShare: habits.bestShare,
    positions: survey.questions.length,
    habits: habits.costliest(MAX_HABITS),
  };
}

/** Fills in each action's exact chance, or else leaves the survey empty. */
async function enumerate(
  { questions, policy }: Survey,
  { pure, skill }: GradeOptions,
  pacer: Pacer,
): Promise<Findings | undefined> {
  if (!pure) return undefined;
  let samples = 0;
  for (const [index, { state, weights }] of questions.entries()) {
    const legal = legalActions(state);
    const chances = chancesOf((random) => {
      samples++;
      return pure({ state, seat: state.turn, legal, random });
    });
    if (!chances) {
      for (const question of questions) question.weights.fill(0);
      return undefined;
    }
    for (const [action, chance] of chances) weights[legal.indexOf(action)] = chance;
    pacer.show("positions", index + 1, questions.length);
    await pacer.rest();
  }
  const replies = await Replies.to(policy, skill, pacer);
  return { method: "enumerated", samples, margin: 0, replies };
}

/** Asks everywhere a few times, and then in rounds wherever the best reply so far steers the game. */
async function sample(
  bot: Contestant<GoldenGoal>,
  { questions, policy }: Survey,
  { samples, seed, skill }: GradeOptions,
  pacer: Pacer,
): Promise<Findings> {
  const evenly = Math.max(2, Math.round(samples * EVEN_SHARE));
  const rounds = ROUNDS.map((share) => Math.round(share * (samples - evenly) * questions.length));
  const interview = new Interview(bot, seed, pacer);
  const planned = (count: number): number =>
    evenly * questions.length + sum(rounds.slice(0, count));

  interview.planned = planned(1);
  await interview.ask(new Map(questions.map((question) => [question, evenly])));
  let replies = await Replies.to(policy, skill, pacer);
  for (const count of rounds) {
    if (questions.some(varies)) interview.planned = planned(rounds.length);
    await interview.ask(allot(await uncertaintiesOf(questions, replies, pacer), replies, count));
    if (!questions.some(varies))
      return { method: "fixed", samples: interview.samples, margin: 0, replies };
    replies = await Replies.to(policy, skill, pacer);
  }
  const margin = marginOf(await uncertaintiesOf(questions, replies, pacer), replies);
  return { method: "sampled", samples: interview.samples, margin, replies };
}
