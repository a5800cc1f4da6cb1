// How a row of a menu looks: one line for keys and a mouse, and a tall one for a finger.
import { graphemesOf, printable, textWidth } from "@ballpark/ascii-renderer";
import { type Tone, wrapped } from "@ballpark/play";
import type { ReactNode } from "react";
import type { Shell } from "../shell.ts";
import { useShell } from "./hooks.ts";
import { Line, Toned } from "./text.tsx";

/** The columns that a row gives up to its button for more. */
export const MORE_WIDTH = 7;

/** A row of a menu. What it can do decides what it is: a button, a choice or a text field. */
export interface Row {
  readonly label: string;
  readonly value?: string;
  /** One line about the row, shown while it is selected, and by touch under its label. */
  readonly about?: string | undefined;
  readonly choose?: () => void;
  /** Opens what else there is to it. It has a button at the row's end, and the right arrow. */
  readonly more?: (() => void) | undefined;
  /** Whether its value comes later than the row does. */
  readonly isLate?: boolean;
  readonly cycle?: (step: -1 | 1) => void;
  readonly edit?: (text: string) => void;
  /** For a text that may be longer than a name. */
  readonly maxLength?: number;
}

export interface RowLayout {
  readonly row: Row;
  readonly lines: readonly (readonly [text: string, tone: Tone])[];
  /** The column of the arrow that steps back, if it shows one. */
  readonly backArrow: number | undefined;
  /** The column after the text that is being typed. */
  readonly caret: number | undefined;
}

export function plainRow(
  row: Row,
  width: number,
  labelWidth: number,
  isSelected: boolean,
  { look: { symbols } }: Shell,
): RowLayout {
  const { label, value, cycle, edit } = row;
  // Where the window is narrow, a long value takes the room between it and its label.
  const column = Math.max(
    textWidth(label),
    Math.min(labelWidth, width - 7 - textWidth(value ?? "")),
  );
  const start = `${isSelected ? symbols.forward : " "} ${padded(label, column)} `;
  let end = `  ${value ?? ""}`;
  if (isSelected && cycle) end = `${symbols.backward} ${value} ${symbols.forward}`;
  else if (isSelected && edit) end = `  ${tailOf(value ?? "", width - column - 6)}_`;
  const text = printable((start + end).trimEnd(), width, symbols.ellipsis);
  return {
    row,
    lines: [[padded(text, width), "text"]],
    backArrow: isSelected && cycle ? textWidth(start) : undefined,
    caret: isSelected && edit ? textWidth(text) : undefined,
  };
}

/** The label and the value, then what does not fit there, what the row is about, and a rule. */
export function tallRow(
  row: Row,
  width: number,
  labelWidth: number,
  isSelected: boolean,
  { look, targetSize }: Shell,
): RowLayout {
  const { backward, forward, ellipsis } = look.symbols;
  const [label, value] = [printable(row.label), printable(row.value ?? "")];
  const column = Math.min(labelWidth + 2, width >> 1);
  const room = width - Math.max(textWidth(label) + 1, row.cycle || row.edit ? column : 0);
  const isTyped = isSelected && row.edit;
  let end = value;
  if (row.cycle) {
    const inside = printable(value, Math.max(1, room - 4), ellipsis);
    const before = " ".repeat(Math.max(0, (room - 2 - textWidth(inside)) >> 1));
    end = backward + padded(before + inside, room - 2) + forward;
  } else if (row.edit) end = padded(tailOf(value, room - 1) + (isTyped ? "_" : ""), room);
  else if (textWidth(value) > room) end = "";
  const [head = "", ...rest] = wrapped(label, width);
  const first = padded(head, width - textWidth(end)) + end;
  const notes = [row.edit || end.includes(value) ? "" : value, printable(row.about ?? "")];
  const lines: [string, Tone][] = [first, ...rest].map((text) => [text, "text"]);
  for (const note of notes.filter(Boolean))
    for (const text of wrapped(note, width)) lines.push([text, "muted"]);
  while (lines.length < targetSize.height - 1) lines.push(["", "text"]);
  lines.push([(look.ascii ? "-" : "─").repeat(width), "border"]);
  return {
    row,
    lines,
    backArrow: row.cycle && width - room,
    caret: isTyped ? textWidth(first.trimEnd()) : undefined,
  };
}

export function RowLines({ row, lines, isMarked }: RowLayout & { isMarked: boolean }): ReactNode {
  const { ascii, symbols } = useShell().look;
  const [bar, corner] = ascii ? [" | ", "-+-----"] : [" │ ", "─┴─────"];
  const buttonAt = (index: number): ReactNode => {
    if (lines.length === 1)
      return (
        <Toned tone={isMarked ? "accent" : "muted"}> more {ascii ? ">" : symbols.right}</Toned>
      );
    return (
      <Toned tone="border">
        {index === lines.length - 1 ? corner : bar}
        {index === 0 && <Toned tone="accent">More</Toned>}
      </Toned>
    );
  };
  return lines.map(([text, tone], index) => (
    <Line
      key={index}
      tone={isMarked && index === 0 ? "accent" : tone}
      inverse={isMarked && index === 0}
      bold={lines.length > 1 && tone === "text"}
    >
      {row.more ? padded(text, textWidth(lines[0]?.[0] ?? "")) : text}
      {row.more && buttonAt(index)}
    </Line>
  ));
}

function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

/** As much of the end of a text as fits, since that is where typing goes. */
function tailOf(text: string, width: number): string {
  const clusters = graphemesOf(printable(text));
  let room = width;
  const lastHidden = clusters.findLastIndex((cluster) => {
    room -= textWidth(cluster);
    return room < 0;
  });
  return clusters.slice(lastHidden + 1).join("");
}
