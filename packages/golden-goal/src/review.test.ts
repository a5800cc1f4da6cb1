import { Match, playOut } from "@ballpark/core";
import { expect, test } from "vitest";
import { eventfulMatch } from "../test/matches.ts";
import { act, call, kickTo, type Next, start } from "../test/play.ts";
import {
  type BotName,
  bots,
  edge,
  type GoldenGoalState,
  goldenGoal,
  kickOff,
  type ReviewedStep,
  Reviewer,
  rateActions,
  review,
} from "./mod.ts";

const SLOW = { timeout: 120_000 };

type Play = (state: GoldenGoalState) => Next;

function stepsOf(first: GoldenGoalState, plays: readonly Play[]): ReviewedStep[] {
  let state = first;
  return plays.map((play) => {
    const before = state;
    const next = play(before);
    state = next.state;
    return { before, events: next.events };
  });
}

/** Player 1 dribbles too near, Player 2 leaves the goal instead of tackling, and a 1 in 3 goes in. */
const QUICK_GOAL: Play[] = [
  (state) => act(state, "3,1"),
  (state) => act(state, "4,0"),
  (state) => kickTo(state, "4,1"),
];

const near = (value: number) => expect.closeTo(value, 3);

test("puts each part of a short match down to the side that earned it", () => {
  const result = review(stepsOf(start(), QUICK_GOAL));
  const [opening, tooNear, openGoal] = [0.1274, -0.1048 / 0.99, result.edges[2]!];
  expect(openGoal).toBeCloseTo(0.32, 2);
  expect(result).toMatchObject({
    edges: [near(opening), near(tooNear), openGoal, 1],
    kickOff: near(opening),
    choices: [near(-0.1048 - opening), near(0.99 * openGoal - tooNear)],
    luck: [near(1 - openGoal), 0],
    discount: near(0.01 * (tooNear + openGoal)),
    goals: 1,
    unplayed: 0,
    mistakes: [
      { number: 2, edgeIndex: 1, played: { action: "4,0" }, better: { action: "3,1" } },
      { number: 1, edgeIndex: 0, played: { action: "3,1" }, better: { action: "2,0" } },
    ],
  });
});

test("starts again from the kick-off after a goal in a timed match", () => {
  const plays = [...QUICK_GOAL, (state: GoldenGoalState) => act(state, "1,1")];
  const result = review(stepsOf(start({ seconds: 60 }), plays));
  expect(result.edges.slice(3)).toEqual([1, near(-0.1274), near(0.1048 / 0.99)]);
  expect(result).toMatchObject({ kickOff: near(0), goals: 1, unplayed: near(0.1048 / 0.99) });
  expect(result.mistakes.find(({ number }) => number === 4)?.edgeIndex).toBe(4);
});

test("has nothing to say about a match resigned before its first action", () => {
  const result = review(stepsOf(start(), [(state) => call(state, "resign-1")]));
  expect(result).toMatchObject({ edges: [], mistakes: [], kickOff: 0, goals: 0, unplayed: 0 });
});

test("refuses an action that its position does not allow", () => {
  const [step] = stepsOf(start(), QUICK_GOAL);
  const elsewhere = { ...kickOff(1), p1: [0, 0] as const };
  expect(() => review([{ ...step!, before: elsewhere }])).toThrow("Action 1 does not fit");
});

const configs = ([1, 2] as const).flatMap((kickoff) =>
  [0, 60].flatMap((seconds) =>
    [false, true].flatMap((skill) =>
      [0, 30].map((maxActions) => ({ kickoff, seconds, skill, maxActions })),
    ),
  ),
);

test("kick-off edge, choices, luck and discount add up to the result", SLOW, () => {
  const seen = new Set<string>();
  for (const config of configs) {
    for (let i = 0; i < 60; i++) {
      const seed = `${JSON.stringify(config)} ${i}`;
      const { steps, end } = eventfulMatch(config, seed);
      const { kickOff, choices, luck, discount, goals, unplayed, edges, mistakes } = review(steps);
      const events = steps.flatMap((step) => step.events);
      for (const event of events) seen.add(event.type === "end" ? event.ending : event.type);

      // The result, from the match itself and not from the review.
      const last = events.findLast((event) => "action" in event);
      const rest = last && last.type !== "goal" ? edge(end) : 0;
      const margin = end.score[0] - end.score[1];
      expect([goals, unplayed], seed).toEqual([margin, rest]);
      const sum = kickOff + choices[0] + choices[1] + luck[0] + luck[1] + discount;
      expect(sum, seed).toBeCloseTo(margin + rest, 9);

      const lost = (seat: number) =>
        mistakes.reduce((all, m) => all + (m.position.turn === seat ? m.played.loss : 0), 0);
      expect(choices, seed).toEqual([expect.closeTo(-lost(1), 7), expect.closeTo(lost(2), 7)]);
      const losses = mistakes.map(({ played }) => played.loss);
      expect(losses, seed).toEqual(losses.toSorted((a, b) => b - a));
      expect(mistakes.map(({ edgeIndex }) => edges[edgeIndex])).toEqual(
        mistakes.map(({ position }) => edge(position)),
      );
    }
  }
  const endings = ["goal", "full-time", "action-limit", "resignation", "agreement"];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, "shot-clock", "extra-time"]));
});

test("luck evens out over many matches", SLOW, () => {
  const lucks = Array.from(
    { length: 1000 },
    (_, i) => review(eventfulMatch({ skill: true, maxActions: 60 }, `luck ${i}`).steps).luck[0],
  );
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(lucks.map(Math.abs))).toBeGreaterThan(0.2);
  expect(Math.abs(mean(lucks))).toBeLessThan(0.05);
});

function accuracyOf(name: BotName, opponent: BotName, seed: number): number | null {
  const match = new Match(goldenGoal, { maxActions: 60, kickoff: seed % 2 ? 2 : 1 }, `${seed}`);
  const reviewer = new Reviewer();
  match.watch({ onStep: (_, { events }, before) => void reviewer.add({ before, events }) });
  playOut(match, [bots[name], bots[opponent]]);
  return reviewer.accuracy(1);
}

test.each(["easy", "medium", "perfect"] as const)(
  "accuracy puts the bots in order against %s",
  (opponent) => {
    const means = (Object.keys(bots) as BotName[]).map((name) => {
      const all = Array.from(
        { length: 200 },
        (_, seed) => accuracyOf(name, opponent, seed) ?? [],
      ).flat();
      return all.reduce((sum, accuracy) => sum + accuracy) / all.length;
    });
    expect(means).toEqual([...new Set(means)].sort());
    expect(means.at(-1)).toBe(1);
  },
);

test("accuracy is the share of the stakes that were kept, and none before any choice", () => {
  const match = new Match(goldenGoal, {}, "1");
  const reviewer = new Reviewer();
  const rated = rateActions(match.state);
  match.watch({ onStep: (_, { events }, before) => void reviewer.add({ before, events }) });
  const kick = rated.find(({ action }) => action === "kick")!;
  match.play({ p1: "kick" });
  expect(reviewer.accuracy(1)).toBeCloseTo(1 - kick.loss / rated.at(-1)!.loss);
  expect(reviewer.accuracy(2)).toBeNull();
  const early = reviewer.review();
  match.play({ p2: rateActions(match.state).at(-1)!.action });
  expect(reviewer.accuracy(2)).toBeCloseTo(0);
  expect([early.edges.length, reviewer.review().edges.length]).toEqual([2, 3]);
});
