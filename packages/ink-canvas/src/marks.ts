// Ink is slow with coloured text, so it is given marks in place of a picture: spaces in a colour that
// no terminal has, whose number names the canvas and the row. Ink moves, cuts and covers them as it
// does any text. Where they come out of its stream is where the picture belongs.

/** With four digits for the row, a mark is no longer than the sequences that Ink can slice. */
const ROWS = 10_000;
const IDS = 999_983;

/** A row of a canvas. */
export interface Mark {
  readonly id: number;
  readonly row: number;
}

/** A canvas's number, from what React's `useId` gave it. */
export function idFrom(reactId: string): number {
  return 1 + [...reactId].reduce((hash, char) => (hash * 79 + char.charCodeAt(0)) % IDS, 0);
}

export function marksFor(id: number, width: number, height: number): string {
  const spaces = " ".repeat(width);
  const line = (_: unknown, row: number): string =>
    `\x1b[38;5;${id * ROWS + row}m${spaces}\x1b[39m`;
  return Array.from({ length: Math.min(height, ROWS) }, line).join("\n");
}

/** The mark that a style sequence with these parameters starts, if it starts one. */
export function markIn(parameters: string): Mark | undefined {
  const number = parameters.startsWith("38;5;") ? Number(parameters.slice(5)) : 0;
  return number >= ROWS ? { id: Math.floor(number / ROWS), row: number % ROWS } : undefined;
}
