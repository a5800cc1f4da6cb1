// The large letters of every Pong screen.

export const FONT_ROWS = 5;

/** Each letter's rows of dots, from the top. */
export const FONT: Readonly<Record<string, string>> = {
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

/** A text's rows of dots, in which `#` is a dot that is set. */
export function dotsOf(text: string): string[] {
  const letters = [...text].map((letter) => (FONT[letter] as string).split(" "));
  return Array.from({ length: FONT_ROWS }, (_, y) => letters.map((rows) => rows[y]).join("."));
}
