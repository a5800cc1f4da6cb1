import type { Game, Move, StepOf, Winner } from "@ballpark/core";
import type { Printer } from "@ballpark/platform";
import type { Extras } from "../games/entry.ts";
import type { TurnDriver } from "../match/turn-driver.ts";

export const DRAW_OFFERED = "You have offered a draw, until the next action.";

/** How things stand, and what led to it. */
export interface Report<G extends Game = Game> extends StepOf<G> {
  readonly cause: "start" | "resume" | "step" | "take-back";
  readonly move?: Move | undefined;
  readonly winner: Winner | null;
}

/** What a line means. An input need not be legal. */
export type Typed = { readonly input: string } | { readonly command: string };

/** How one game reads and writes in plain play. */
export interface PlainFormat<G extends Game = Game> {
  /** The first line of a match in sentences. */
  readonly intro: string;
  readonly help: readonly string[];
  /** What a line could have been: "a zone or a command". */
  readonly expected: string;
  read(line: string): Typed | undefined;
  /** While two people change places, a line only takes that on. Returns whether it did. */
  passOn?(): boolean;
  /** More on why an input is not legal. */
  whyNot?(input: string): string | undefined;
  /** Carries out a command of the game's own. */
  command?(name: string): void;
  report(report: Report<G>): void;
}

export interface PlainExtras<G extends Game = Game> extends Extras {
  /** Plain play in the game's own words. */
  plainFormat?(output: PlainOutput<G>): Promise<PlainFormat<G>>;
}

/** A match in plain play, and the ways to speak about it. */
export class PlainOutput<G extends Game = Game> {
  readonly driver: TurnDriver<G>;
  readonly printer: Printer;
  readonly isJson: boolean;

  constructor(driver: TurnDriver<G>, printer: Printer, isJson: boolean) {
    this.driver = driver;
    this.printer = printer;
    this.isJson = isJson;
  }

  /** What the person to act may play. */
  get legal(): readonly string[] {
    const { personToAct, recorded, state } = this.driver;
    return personToAct ? recorded.match.game.legal(state, personToAct) : [];
  }

  /** Answers a question, such as `help`. With JSON, standard output holds only the game. */
  answer(...lines: readonly string[]): void {
    if (this.isJson) lines.forEach(this.printer.warn);
    else this.printer.lines(lines);
  }

  refuse(why: string): void {
    const { legal } = this;
    this.printer.warn(legal.length > 0 ? `${why} Legal: ${legal.join(" ")}` : why);
  }
}
