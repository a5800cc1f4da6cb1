// Ink and its packages each split and measure text in a way of their own, and any difference from
// the renderer bends a border. So in the bundle they all come here. It also spares them
// `Intl.Segmenter`, with which the first frame takes about a tenth longer and a key in a
// turn-based game a fifth more CPU.
import { graphemesOf, printable } from "@ballpark/ascii-renderer";

/** A colour code, or a cluster as the renderer draws it. */
export interface Segment {
  readonly segment: string;
  readonly isCode: boolean;
  /** Where the code starts, or the stretch of text between codes. */
  readonly index: number;
}

export const COLOR_CODE = /(\x1b\[[\d;]*m)/;

/** Splits one line. */
export function segmentsOf(line: string): Segment[] {
  const segments: Segment[] = [];
  let index = 0;
  for (const [place, part] of line.split(COLOR_CODE).entries()) {
    const isCode = place % 2 === 1;
    for (const segment of isCode ? [part] : graphemesOf(printable(part)))
      segments.push({ segment, isCode, index });
    index += part.length;
  }
  return segments;
}

/** For `wrap-ansi`, which breaks a long word between these, and reads a code letter by letter. */
export function charactersOf(word: string): string[] {
  return segmentsOf(word).flatMap(({ segment, isCode }) => (isCode ? [...segment] : segment));
}
