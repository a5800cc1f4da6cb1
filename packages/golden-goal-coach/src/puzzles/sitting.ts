import type { Action } from "@ballpark/golden-goal";
import { Observable } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import type { Course } from "./courses.ts";
import { dayOf } from "./daily.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  PUZZLES,
  type PuzzleProgress,
  type PuzzleSummary,
  puzzleSummary,
} from "./puzzle-progress.ts";
import {
  afterDaily,
  afterFirstTry,
  afterHint,
  afterSeeing,
  daysInARow,
  type FirstTry,
  hasSolvedDay,
  type Seen,
  seenOn,
} from "./scoring.ts";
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
  /** Whether there is nothing to earn, because the answer was seen earlier today. */
  isSeen = false;
  /** Whether the player had not met the puzzle before, so that the first try here is the first of all. */
  isNew = false;
  readonly #context: Context;

  constructor(context: Context, course: Course) {
    super();
    this.#context = context;
    this.course = course;
    this.standing = this.#readStanding();
    this.#begin();
  }

  get puzzle(): Puzzle {
    return this.course.puzzles[this.index] as Puzzle;
  }

  get isLast(): boolean {
    return this.index === this.course.puzzles.length - 1;
  }

  get hasSolvedDay(): boolean {
    const { day } = this.course;
    return day !== undefined && hasSolvedDay(this.#context.progress.read(PUZZLES), day);
  }

  /** The action must be legal. */
  answer(action: Action): Verdict {
    const verdict = verdictOn(this.puzzle.position, action);
    const { day } = this.course;
    const isFound = verdict.isRight && !this.isSettled;
    if (isFound && day !== undefined && this.#seen !== "shown")
      this.#change((progress) => afterDaily(progress, day));
    if (isFound && this.firstTry === "missed") this.#see("found");
    this.isSettled ||= verdict.isRight;
    this.#score(verdict.isRight ? (this.hasHint ? "hinted" : "right") : "missed");
    return verdict;
  }

  hint(): void {
    const { puzzle } = this;
    if (!this.hasHint) this.#change((progress) => afterHint(progress, puzzle));
    this.hasHint = true;
    this.changed();
  }

  reveal(): Verdict {
    this.#score("missed");
    if (!this.isSettled) this.#see("shown");
    this.isSettled = true;
    this.changed();
    return verdictOn(this.puzzle.position, this.puzzle.best[0]);
  }

  /** Says whether there was another puzzle to go on to. */
  next(): boolean {
    if (this.isLast) return false;
    this.index++;
    this.#begin();
    this.changed();
    return true;
  }

  get #today(): number {
    return dayOf(this.#context.platform.date());
  }

  get #seen(): Seen | undefined {
    return seenOn(this.#context.progress.read(PUZZLES), this.puzzle, this.#today);
  }

  #begin(): void {
    const progress = this.#context.progress.read(PUZZLES);
    const { day } = this.course;
    const { id, origin } = this.puzzle;
    [this.hasHint, this.firstTry, this.isSettled] = [false, undefined, false];
    this.isNew = ![progress.solved, progress.missed, progress.hinted].some((ids) =>
      ids?.includes(id),
    );
    this.isSeen =
      day === undefined
        ? this.#seen !== undefined && (origin !== undefined || !progress.solved.includes(id))
        : this.#seen === "shown" && !hasSolvedDay(progress, day);
  }

  #see(how: Seen): void {
    const [puzzle, today] = [this.puzzle, this.#today];
    this.#change((progress) => afterSeeing(progress, puzzle, how, today));
  }

  #score(result: FirstTry): void {
    const { puzzle } = this;
    if (!this.firstTry && !this.#seen)
      this.#change((progress) => afterFirstTry(progress, puzzle, result));
    this.firstTry ??= result;
    this.standing = this.#readStanding();
    this.changed();
  }

  #change(change: (progress: PuzzleProgress) => PuzzleProgress): void {
    this.#context.progress.update(PUZZLES, change);
  }

  #readStanding(): Standing {
    const days = daysInARow(this.#context.progress.read(PUZZLES), this.#today);
    return { ...puzzleSummary(this.#context), days };
  }
}
