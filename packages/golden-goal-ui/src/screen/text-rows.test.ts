import { goldenGoal, legalActions, reachableStates } from "@ballpark/golden-goal";
import { expect, it } from "vitest";
import { type CoachNote, noteOnChoice, noteOnMistake } from "./coach-note.ts";
import { openingFor } from "./opening.ts";
import { textRows } from "./text-rows.ts";

const QUIET = {
  commentary: ["One.", "Two."],
  opening: undefined,
  note: undefined,
  below: "prompt",
} as const;
/** `REASON_STRIDE=1` takes every position, and not one in 23. */
const STRIDE = Number(process.env.REASON_STRIDE ?? 23);
const NAMES = ["Annabel Lee", "Bartholomew"] as const;

it("has room in the smallest window for a whole reason", () => {
  const cut = new Set<string | undefined>();
  let notes = 0;
  const check = (note: CoachNote | undefined) => {
    if (!note) return;
    notes++;
    const shown = textRows({ ...QUIET, note }, 1, 58).map(({ text }) => text);
    if (!note.wordings.includes(shown.join(" "))) cut.add(note.wordings.at(-1));
  };
  for (const [index, before] of [...reachableStates()].entries()) {
    if (index % STRIDE !== 0) continue;
    for (const action of legalActions(before)) {
      check(noteOnChoice(before, action, "player"));
      const turn = { before, move: { p1: action }, ...goldenGoal.step(before, { p1: action }, 0) };
      check(noteOnMistake([turn], [1, 2], NAMES));
    }
  }
  expect(notes).toBeGreaterThan(1000);
  expect([...cut]).toEqual([]);
});

it.each([
  ["asked", "notice", 2],
  ["asked", "verdict", 1],
  ["warning", "prompt", 2],
  ["warning", "notice", 1],
  ["aside", "prompt", 1],
] as const)("gives a long note that is %s, above a %s, %i rows in all", (weight, below, rows) => {
  const note = { wordings: ["word ".repeat(15).trim()], rating: "bad", weight } as const;
  expect(textRows({ ...QUIET, note, below }, 1, 58)).toHaveLength(rows);
});

it.each(
  [0, 60].flatMap((seconds) =>
    ([[1], [2], [1, 2]] as const).map((people) => ({ seconds, people })),
  ),
)(
  "says how to win in the smallest window, for $people in a match of $seconds seconds",
  ({ seconds, people }) => {
    const opening = openingFor(
      goldenGoal.start(goldenGoal.parseConfig({ seconds })),
      [],
      people,
      "h",
    );
    expect(textRows({ ...QUIET, opening }, 1, 58)[0]?.text).toMatch(/win.* h\b.*help/);
  },
);
