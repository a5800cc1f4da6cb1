import type { Action } from "@ballpark/golden-goal";
import type { Context } from "@ballpark/play/context.ts";
import { Observable } from "@ballpark/play/observable.ts";
import { type Course, daysInARow } from "./courses.ts";
import type { Puzzle } from "./puzzle.ts";
import { PUZZLES, type PuzzleSummary, puzzleSummary } from "./puzzle-progress.ts";
import { afterDaily, afterFirstTry, type FirstTry } from "./scoring.ts";
import { type Verdict, verdictOn } from "./verdict.ts";

export interface Standing extends PuzzleSummary {
  readonly days: number;
}

/** A player going through a course, on a screen or in plain play. Progress is saved with each answer. */
export class Sitting extends Observable {
  readonly course: Course;
  index = 0;
  standing: Standing;
  hasHint = false;
  firstTry: FirstTry | undefined;
  /** Whether the answer has been found or shown. */
  isSettled = false;
  readonly #context: Context;

  constructor(context: Context, course: Course) {
    super();
    this.#context = context;
    this.course = course;
    this.standing = this.#readStanding();
  }

  get puzzle(): Puzzle {
    return this.course.puzzles[this.index] as Puzzle;
  }

  get isLast(): boolean {
    return this.index === this.course.puzzles.length - 1;
  }

  /** The action must be legal. */
  answer(action: Action): Verdict {
    const verdict = verdictOn(this.puzzle.position, action);
    const { day } = this.course;
    if (verdict.isRight && !this.isSettled && day !== undefined)
      this.#context.progress.update(PUZZLES, (progress) => afterDaily(progress, day));
    this.isSettled ||= verdict.isRight;
    this.#score(verdict.isRight ? (this.hasHint ? "hinted" : "right") : "missed");
    return verdict;
  }

  hint(): void {
    this.hasHint = true;
    this.changed();
  }

  reveal(): Verdict {
    this.isSettled = true;
    this.#score("missed");
    return verdictOn(this.puzzle.position, this.puzzle.best[0]);
  }

  /** Says whether there was another puzzle to go on to. */
  next(): boolean {
    if (this.isLast) return false;
    this.index++;
    [this.hasHint, this.firstTry, this.isSettled] = [false, undefined, false];
    this.changed();
    return true;
  }

  #score(result: FirstTry): void {
    if (!this.firstTry)
      this.#context.progress.update(PUZZLES, (now) => afterFirstTry(now, this.puzzle, result));
    this.firstTry ??= result;
    this.standing = this.#readStanding();
    this.changed();
  }

  #readStanding(): Standing {
    return { ...puzzleSummary(this.#context), days: daysInARow(this.#context) };
  }
}
