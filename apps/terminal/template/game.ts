import type { Seat } from "@ballpark/core";
import { definePlugin } from "@ballpark/plugin";

/** Plain data, which `step` makes anew and never changes. */
interface State {
  readonly board: readonly (Seat | null)[];
  readonly turn: Seat;
}

/** The inputs, row by row. */
const SQUARES = ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);
const MARKS = { 1: ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"], 2: ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"] };
const GRID = ["─────────┼─────────┼─────────", "         │         │"] as const;
const ASCII_GRID = ["---------+---------+---------", "         |         |"] as const;
const ASCII_MARKS = { 1: [" \\ / ", "  X  ", " / \\ "], 2: [" .-. ", "|   |", " '-' "] };

function lineOf({ board }: State, seat: Seat): number[] | undefined {
  return LINES.find((line) => line.every((square) => board[square] === seat));
}

function winner(state: State): Seat | "draw" | null {
  if (lineOf(state, 1)) return 1;
  if (lineOf(state, 2)) return 2;
  return state.board.includes(null) ? null : "draw";
}

export default definePlugin({
  title: "My Game",
  about: "Get three in a row",
  size: { width: 29, height: 11 },

  game: {
    id: "my-game",
    start: (): State => ({ board: SQUARES.map(() => null), turn: 1 }),
    seats: (state) => (winner(state) ? [] : [state.turn]),
    legal: ({ board }) => SQUARES.filter((_, square) => !board[square]),
    step: ({ board, turn }, { p1, p2 }) => ({
      state: {
        board: board.map((mark, square) => (SQUARES[square] === (p1 ?? p2) ? turn : mark)),
        turn: turn === 1 ? 2 : 1,
      },
      events: [],
    }),
    winner,
  },

  draw({ cells, state, target, look: { palette, ascii } }) {
    const won = lineOf(state, 1) ?? lineOf(state, 2);
    const [across, down] = ascii ? ASCII_GRID : GRID;
    for (let y = 0; y < 11; y++)
      cells.text(0, y, y % 4 === 3 ? across : down, { fg: palette.border });
    for (const [square, input] of SQUARES.entries()) {
      const [x, y] = [10 * (square % 3), 4 * Math.floor(square / 3)];
      const seat = state.board[square];
      if (seat) {
        const fg = won && !won.includes(square) ? palette.border : palette[`team${seat}`];
        for (const [row, text] of (ascii ? ASCII_MARKS : MARKS)[seat].entries())
          cells.text(x + 2, y + row, text, { fg });
      } else {
        cells.text(x + 4, y + 1, input, { fg: palette.muted });
        // A click or a tap here plays this input, and the arrows stop here.
        target({ x, y, width: 9, height: 3 }, input);
      }
    }
  },
});
