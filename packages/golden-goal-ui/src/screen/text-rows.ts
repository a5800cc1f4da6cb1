// Shares out the few rows under the pitch.
import { textWidth } from "@ballpark/ascii-renderer";
import type { Tone } from "@ballpark/play";
import { wrapped } from "@ballpark/play";
import type { CoachNote } from "./coach-note.ts";

export interface TextRow {
  readonly text: string;
  readonly tone: Tone;
}

/** How the game is won, for a player who has only just begun. */
export interface Opening {
  /** From the fullest to the shortest. */
  readonly wordings: readonly string[];
  /** Until the player's first action, it matters more than the commentary. */
  readonly isUrgent: boolean;
}

interface Wishes {
  /** Oldest first. */
  readonly commentary: readonly string[];
  readonly opening: Opening | undefined;
  readonly note: CoachNote | undefined;
  /** What is on the prompt's row. */
  readonly below: "prompt" | "notice" | "verdict";
}

const NOTE_TONES = { best: "good", good: "good", weak: "bad", bad: "bad" } as const;

/** At most `rows` rows, or one more if the coach needs the prompt's too. */
export function textRows(wishes: Wishes, rows: number, width: number): TextRow[] {
  const { commentary, opening } = wishes;
  const note = noteRows(wishes, rows, width);
  const spare = Math.max(0, rows - note.length);
  const rule = opening?.wordings.find((text) => textWidth(text) <= width);
  const rules: TextRow[] =
    rule && spare > (opening?.isUrgent ? 0 : 1) ? [{ text: rule, tone: "text" }] : [];
  const told = commentary.slice(Math.max(0, commentary.length - (spare - rules.length)));
  return [
    ...told.map(
      (text, index): TextRow => ({ text, tone: index === told.length - 1 ? "text" : "muted" }),
    ),
    ...rules,
    ...note,
  ];
}

function noteRows({ note, below }: Wishes, rows: number, width: number): TextRow[] {
  if (!note) return [];
  const { weight, wordings, rating } = note;
  const mayCover = below === "prompt" || (below === "notice" && weight === "asked");
  const limits = weight === "aside" ? [rows - 1] : mayCover ? [rows, rows + 1] : [rows];
  const choices = wordings.map((text) => wrapped(text, width));
  const [lines = []] = limits.flatMap((limit) => choices.filter(({ length }) => length <= limit));
  return lines.map((text) => ({ text, tone: NOTE_TONES[rating] }));
}
