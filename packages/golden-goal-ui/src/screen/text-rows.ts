// Shares out the few rows under the pitch.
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
  /** How many rows that takes, if more than one. */
  readonly rowsBelow?: number;
}

const NOTE_TONES = { best: "good", good: "good", weak: "bad", bad: "bad" } as const;

/** At most `rows` rows, or more if the coach needs the prompt's too. */
export function textRows(wishes: Wishes, rows: number, width: number): TextRow[] {
  const { commentary, opening } = wishes;
  const note = noteRows(wishes, rows, width);
  const spare = Math.max(0, rows - note.length);
  const told = commentary.map((text) => wrapped(text, width));
  const room = spare - (opening?.isUrgent ? 0 : (told.at(-1)?.length ?? 0));
  const choices = opening?.wordings.map((text) => wrapped(text, width)) ?? [];
  const rule = firstToFit(choices, [Math.min(1, room), room]);
  // Older sentences give way whole.
  while (told.flat().length > spare - rule.length) told.shift();
  return [
    ...told.flatMap((lines, index) =>
      lines.map((text): TextRow => ({ text, tone: index === told.length - 1 ? "text" : "muted" })),
    ),
    ...rule.map((text): TextRow => ({ text, tone: "text" })),
    ...note,
  ];
}

/** The first wording within the first limit of rows that any is within. */
function firstToFit(choices: readonly string[][], limits: readonly number[]): string[] {
  return limits.flatMap((limit) => choices.filter(({ length }) => length <= limit))[0] ?? [];
}

function noteRows({ note, below, rowsBelow = 1 }: Wishes, rows: number, width: number): TextRow[] {
  if (!note) return [];
  const { weight, wordings, rating } = note;
  const mayCover = below === "prompt" || (below === "notice" && weight === "asked");
  const limits = weight === "aside" ? [rows - 1] : mayCover ? [rows, rows + rowsBelow] : [rows];
  const choices = wordings.map((text) => wrapped(text, width));
  return firstToFit(choices, limits).map((text) => ({ text, tone: NOTE_TONES[rating] }));
}
