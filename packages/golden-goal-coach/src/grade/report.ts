import {
  type Action,
  edge,
  kickOff,
  type Position,
  sameZone,
  type Zone,
} from "@ballpark/golden-goal";
import { listOf, percent, plural, rounded, signed } from "@ballpark/play";
import { actionInWords } from "../words/coach.ts";
import { positionFlags } from "../words/typed-action.ts";
import type { Grade } from "./grade-bot.ts";
import { costOf, type Habit } from "./habits.ts";

const HABITS_IN_WORDS = 5;

/** What repeats a run. */
export interface Run {
  readonly bot: string;
  readonly skill: boolean;
  readonly seed: string;
}

export function gradeAsJson(grade: Grade, run: Run): object {
  const { worstCase, exploitability, bestShare, method, margin, samples, positions } = grade;
  return {
    worstCase: worstCase.map(({ kickingOff, receiving }) => ({
      kickingOff: rounded(kickingOff),
      receiving: rounded(receiving),
    })),
    exploitability: rounded(exploitability),
    bestShare: rounded(bestShare),
    exact: method !== "sampled",
    mistakes: grade.habits.map((habit) => {
      const { position, played, share, best, loss, times, mirrors } = habit;
      const { p1, p2, ball, turn, skill } = position;
      return {
        p1,
        p2,
        ball,
        turn,
        skill,
        flags: positionFlags(position),
        played,
        share: rounded(share),
        best,
        loss: rounded(loss),
        times: rounded(times),
        cost: rounded(costOf(habit)),
        mirrors,
      };
    }),
    method,
    margin: rounded(margin),
    samples,
    positions,
    ...run,
  };
}

export function gradeInWords(grade: Grade, run: Run): string[] {
  const { worstCase, exploitability, bestShare, positions, habits, margin } = grade;
  const isSampled = grade.method === "sampled";
  const digits = isSampled ? 4 : 6;
  const row = (...cells: string[]): string =>
    cells.map((cell, column) => (column ? cell.padStart(13) : `  ${cell}`.padEnd(16))).join("");
  const edges = (label: string, ...values: number[]): string =>
    row(label, ...values.map((value) => signed(value, digits)));
  const perfect = edge(kickOff(1, run.skill ? [0, 0] : null));
  const size = Math.abs(exploitability).toFixed(digits);
  return [
    `Golden Goal${run.skill ? " with skill" : ""}: the grade of ${run.bot}`,
    "",
    `Exploitability  ${size}${isSampled ? ` +/- ${margin.toFixed(digits)}` : ""}  (0 is perfect; 1 is losing at once)`,
    `Best actions    ${(Math.floor(1000 * rounded(bestShare)) / 10).toFixed(1)}%, over all ${grouped(positions)} reachable positions`,
    "",
    "Its edge against an opponent that knows it and replies best:",
    row("", "kicking off", "receiving"),
    ...worstCase.map((seat, i) => edges(`as Player ${i + 1}`, seat.kickingOff, seat.receiving)),
    edges("perfect play", perfect, -perfect),
    "",
    ...methodInWords(grade, run),
    "",
    habits.length === 0
      ? `It ${isSampled ? "made" : "makes"} no mistakes.`
      : "Its costliest habits against that opponent (o is the ball):",
    ...habits.slice(0, HABITS_IN_WORDS).flatMap(habitInWords),
  ];
}

function methodInWords({ method, samples }: Grade, { seed }: Run): string[] {
  if (method === "enumerated")
    return ["Exact: every way that its own chance can fall was followed."];
  if (method === "fixed")
    return [`Exact: in ${grouped(samples)} answers, a position always got the same one.`];
  return [
    `Not exact: its answers vary, so ${grouped(samples)} were sampled, with seed ${seed}.`,
    "More --samples narrow the margin.",
  ];
}

function habitInWords(habit: Habit, index: number): string[] {
  const { position, played, share, best, loss, times, mirrors } = habit;
  const often =
    share > 1 - 1e-9 ? "" : ` ${share < 0.01 ? "under 1%" : percent(share)} of the time`;
  const images = mirrors === 0 ? "" : `, with ${plural(mirrors, "mirror image")}`;
  const notes = [
    `Player ${position.turn} ${deed(position, played)}${often}.`,
    `Best is ${best.length > 4 ? `${best.slice(0, 4).join(", ")} or another` : listOf(best)}; it loses ${small(loss)}.`,
    times === 0
      ? "That opponent has no need to bring this about."
      : `Comes ${small(times)} times a game${images}.`,
  ];
  return [
    "",
    `${index + 1}. Costs ${times === 0 ? "nothing yet" : `${small(costOf(habit))} a game`}`,
    ...notes.map((note, y) => `   ${pitchRow(position, y)}  ${note}`),
    `   ballpark analyze ${positionFlags(position)}`,
  ];
}

function deed(position: Position, action: Action): string {
  if (action === "kick") return "kicks";
  return `${actionInWords(position, action).replace("move", "moves")} to ${action}`;
}

function pitchRow({ p1, p2, ball }: Position, y: number): string {
  const cells = [0, 1, 2, 3, 4].map((x) => {
    const mark = (zone: Zone, text: string): string => (sameZone(zone, [x, y]) ? text : "");
    const marks = mark(p1, "1") + mark(p2, "2") + mark(ball, "o") || ".";
    return marks.padStart(2).padEnd(3);
  });
  return y === 1 ? `[${cells.join("")}]` : `|${cells.join("")}|`;
}

/** Three decimals, or more where those would all be 0. */
function small(value: number): string {
  if (value >= 0.001) return value.toFixed(3);
  return value >= 1e-6 ? value.toFixed(6) : "under 0.000001";
}

function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
