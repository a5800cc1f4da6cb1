import type { Look } from "@ballpark/play/look/look.ts";

const HEIGHT = 5;
/** Each letter's rows of dots, from the top. */
const FONT: Readonly<Record<string, string>> = {
  0: "### #.# #.# #.# ###",
  1: ".#. ##. .#. .#. ###",
  2: "### ..# ### #.. ###",
  3: "### ..# .## ..# ###",
  4: "#.# #.# ### ..# ..#",
  5: "### #.. ### ..# ###",
  6: "### #.. ### #.# ###",
  7: "### ..# ..# ..# ..#",
  8: "### #.# ### #.# ###",
  9: "### #.# ### ..# ###",
  A: ".#. #.# ### #.# #.#",
  E: "### #.. ##. #.. ###",
  G: ".## #.. #.# #.# .##",
  S: ".## #.. .#. ..# ##.",
  T: "### .#. .#. .#. .#.",
  x: "... ... #.# .#. #.#",
  "+": "... .#. ### .#. ...",
  ":": ". # . # .",
  " ": ". . . . .",
  "♥": "##.## ##### ##### .###. ..#..",
};

/**
 * The lines of a text in letters whose dots are `size` columns wide. At size 0, or where the look has no
 * half blocks to make them of, that is the text itself.
 */
export function bigText(text: string, size: number, { ascii }: Look): string[] {
  if (size < (ascii ? 2 : 1)) return [text];
  const letters = [...text].map((letter) => (FONT[letter] as string).split(" "));
  const rows = Array.from({ length: HEIGHT }, (_, y) => letters.map((rows) => rows[y]).join("."));
  const blocks = ascii ? " ###" : " ▀▄█";
  const lines: string[] = [];
  for (let y = 0; y < HEIGHT * size; y += 2) {
    const upper = rows[Math.floor(y / size)] as string;
    const lower = rows[Math.floor((y + 1) / size)];
    let line = "";
    for (let x = 0; x < upper.length; x++)
      line += blocks.charAt(+(upper[x] === "#") + 2 * +(lower?.[x] === "#")).repeat(size);
    lines.push(line);
  }
  return lines;
}
