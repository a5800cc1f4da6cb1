import { legalActions, outcomes, reachableStates } from "@ballpark/golden-goal";
import { wrapped } from "@ballpark/play";
import { expect, it } from "vitest";
import { findPuzzles } from "./catalogue.ts";
import { puzzleAt } from "./puzzle.ts";
import { answerInWords, clueOf, questionOf, verdictInWords } from "./puzzle-words.ts";
import { verdictOn } from "./verdict.ts";

const puzzles = await findPuzzles({ soon: (callback) => callback() });
const answers = puzzles.flatMap((puzzle) =>
  legalActions(puzzle.position).map((action) => ({
    puzzle,
    ...verdictOn(puzzle.position, action),
  })),
);
const scorerOf = ({ plays }) => plays.find(({ outcome }) => outcome.kind === "goal")?.before.turn;

function isLegalLine(position, plays) {
  let now = JSON.stringify(position);
  return plays.every(({ before, action, outcome }, index) => {
    const follows = JSON.stringify(before) === now;
    now = JSON.stringify(outcome.position);
    return (
      follows &&
      legalActions(before).includes(action) &&
      outcomes(before, action).some((each) => JSON.stringify(each) === JSON.stringify(outcome)) &&
      (outcome.kind !== "goal" || index === plays.length - 1)
    );
  });
}

it("takes the best actions, and only those", () => {
  expect(answers.filter((each) => each.isRight !== each.puzzle.best.includes(each.action))).toEqual(
    [],
  );
});

it("shows the answer, and then a line that the rules allow", () => {
  const broken = answers.filter(
    ({ puzzle, action, plays }) =>
      plays[0].action !== action || !isLegalLine(puzzle.position, plays),
  );
  expect(broken).toEqual([]);
});

it("never rewards a wrong answer with a goal, nor punishes a right one", () => {
  expect(answers.filter((each) => scorerOf(each) === (each.isRight ? 2 : 1))).toEqual([]);
});

it("shows their goal whenever the reason tells of their shot", () => {
  const told = answers.filter(
    ({ isRight, reason }) => !isRight && /they [^:,]*shoot at an open goal/i.test(reason),
  );
  expect(told.length).toBeGreaterThan(500);
  expect(told.filter((each) => scorerOf(each) !== 2)).toEqual([]);
});

it("shows the trap that waiting sets", () => {
  const { plays } = verdictOn(puzzles.find(({ id }) => id === "113120").position, "1,0");
  expect(plays.map(({ outcome }) => outcome.kind)).toEqual(["run", "collect", "tackle", "goal"]);
});

it("shows a kick at a guarded goal being saved", () => {
  const { plays } = verdictOn(puzzles.find(({ id }) => id === "204120").position, "kick");
  expect(plays[0].outcome.kind).toBe("save");
});

it("says everything in the two rows of the smallest window", () => {
  const origin = { played: "3,2" };
  const position = { p1: [0, 0], p2: [2, 1], ball: [0, 0], turn: 2, skill: [5, 5] };
  const texts = [
    ...answers.map(verdictInWords),
    ...answers.filter(({ isRight }) => isRight).map((each) => answerInWords(each.puzzle, each)),
    ...puzzles.flatMap((puzzle) => [questionOf(puzzle), clueOf(puzzle)]),
    questionOf({ position, origin }),
  ];
  expect([...new Set(texts)].filter((text) => wrapped(text, 58).length > 2)).toEqual([]);
});

it("can judge any position from a game, for either side", () => {
  for (const state of [...reachableStates()].filter((_, index) => index % 11 === 0)) {
    const { position, best, level } = puzzleAt(state);
    expect([1, 2, 3]).toContain(level);
    expect(verdictOn(position, best[0]).isRight).toBe(true);
    const { plays } = verdictOn(position, legalActions(position).at(-1));
    expect(isLegalLine(position, plays)).toBe(true);
  }
});
