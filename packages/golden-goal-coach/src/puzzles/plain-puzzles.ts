// Puzzles in lines of text, for pipes and screen readers.
import { printable } from "@ballpark/ascii-renderer";
import { type Action, legalActions } from "@ballpark/golden-goal";
import type { Printer } from "@ballpark/platform";
import { MAX_LINE_BYTES, nextChange, TOO_LONG, yieldToEvents } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { type InputLine, LineReader, tidy } from "@ballpark/play/plain";
import { parseTyped } from "../words/typed-action.ts";
import { whyNot } from "../words/why-not.ts";
import type { Course } from "./courses.ts";
import { playsInWords, questionInJson, questionInWords, verdictInJson } from "./puzzle-reports.ts";
import { answerInWords, clueOf, lineToShare, standingOf, verdictInWords } from "./puzzle-words.ts";
import { Sitting } from "./sitting.ts";
import { THEMES } from "./themes.ts";
import type { Verdict } from "./verdict.ts";

const HELP = [
  "Zones run from 0,0 (top left) to 4,2. Player 1 attacks 4,1 and Player 2 attacks 0,1.",
  "Type the best action: a zone next to you (3,1), a direction (up, down-left, ne), or kick.",
  "Also: hint, answer, skip, help, quit.",
];

export async function playPlainPuzzles(
  context: Context,
  course: Course,
  isJson: boolean,
): Promise<void> {
  const { platform } = context;
  const reader = new LineReader(platform.lines);
  const talk = new Talk(new Sitting(context, course), platform.printer, isJson);
  try {
    talk.ask();
    for (let isOn = true; isOn; ) {
      const line = reader.peek();
      if (line === undefined) await nextChange(reader);
      else {
        reader.take();
        isOn = talk.obey(line);
        // A flood of lines must not keep Ctrl+C waiting.
        await yieldToEvents(platform);
      }
    }
  } finally {
    platform.lines.close();
  }
}

/** Each method that returns a boolean says whether the sitting goes on. */
class Talk {
  readonly #sitting: Sitting;
  readonly #printer: Printer;
  readonly #isJson: boolean;

  constructor(sitting: Sitting, printer: Printer, isJson: boolean) {
    this.#sitting = sitting;
    this.#printer = printer;
    this.#isJson = isJson;
  }

  ask(): void {
    if (this.#isJson) this.#printer.json(questionInJson(this.#sitting));
    else this.#printer.lines(questionInWords(this.#sitting));
  }

  obey(line: InputLine): boolean {
    if (line === null) return false;
    if (line === TOO_LONG)
      return this.#refuse(`That line is over ${MAX_LINE_BYTES} bytes, which is too long.`);
    const { puzzle } = this.#sitting;
    const quoted = `"${printable(line.trim(), 40, "...")}"`;
    const typed = parseTyped(line, puzzle.position);
    if (typed && "input" in typed) return this.#try(typed.input, quoted);
    switch (typed?.command ?? tidy(line)) {
      case "":
        return true;
      case "quit":
        return false;
      case "help":
        return this.#say(...HELP);
      case "hint":
        this.#sitting.hint();
        return this.#say(clueOf(puzzle));
      case "answer":
      case "solution":
        return this.#report(this.#sitting.reveal(), "solution");
      case "skip":
      case "next":
        return this.#next();
      default:
        return this.#refuse(`${quoted} is not a zone, a direction, kick or a command (try help).`);
    }
  }

  #try(action: Action, quoted: string): boolean {
    const problem = whyNot(this.#sitting.puzzle.position, action);
    if (problem) return this.#refuse(`${quoted} is not legal. ${problem}`);
    return this.#report(this.#sitting.answer(action), "answer");
  }

  #report(verdict: Verdict, type: "answer" | "solution"): boolean {
    const sitting = this.#sitting;
    const { puzzle, isSettled } = sitting;
    if (this.#isJson) this.#printer.json(verdictInJson(sitting, verdict, type));
    else {
      const standing = puzzle.origin ? "" : ` ${standingOf(sitting)}.`;
      this.#printer.lines([
        type === "answer" ? verdictInWords(verdict) : answerInWords(puzzle, verdict),
        playsInWords(verdict.plays, puzzle.position.turn),
        isSettled
          ? `Theme: ${THEMES[puzzle.theme].name}.${standing}`
          : "Try again from the start, or type hint, answer or skip.",
      ]);
      const line = lineToShare(sitting);
      if (line) this.#say(`To share: ${line}`);
    }
    return !isSettled || this.#next();
  }

  #next(): boolean {
    const { course } = this.#sitting;
    if (!this.#sitting.next()) {
      if (course.puzzles.length > 1 || course.day !== undefined) this.#say(course.ending());
      return false;
    }
    if (!this.#isJson) this.#printer.lines([""]);
    this.ask();
    return true;
  }

  /** With JSON, standard output holds only the puzzles and the answers. */
  #say(...lines: readonly string[]): true {
    if (this.#isJson) lines.forEach(this.#printer.warn);
    else this.#printer.lines(lines);
    return true;
  }

  #refuse(why: string): true {
    this.#printer.warn(`${why} Legal: ${legalActions(this.#sitting.puzzle.position).join(" ")}`);
    return true;
  }
}
