import { defineGame } from "@ballpark/core";

/** A game from a function that gives the next state. A state has its `turn`, and at last its `winner`. */
export function gameOf(start, legal, next, more = {}) {
  return defineGame({
    id: "test",
    start: () => ({ turn: 1, ...start }),
    seats: ({ turn, winner }) => (winner ? [] : turn === "both" ? [1, 2] : [turn]),
    legal: typeof legal === "function" ? legal : () => legal,
    step: (state, inputs, roll) => ({
      state: {
        ...state,
        ...next(state, state.turn === "both" ? inputs : (inputs.p1 ?? inputs.p2), roll),
      },
      events: [],
    }),
    winner: ({ winner }) => winner ?? null,
    ...more,
  });
}

export const SCORED = { score: ({ score }) => score };

/** Whoever takes the last stick wins. */
export const sticks = gameOf(
  { left: 15 },
  ({ left }) => ["1", "2", "3"].slice(0, left),
  ({ left, turn }, take) => ({
    left: left - take,
    turn: 3 - turn,
    winner: left - take ? null : turn,
  }),
);

/** Marks in a row on a board. If they `fall`, each lands on the lowest free cell of its column. */
export function inARow(width, height, length, fall = false) {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const isFree = (board, cell) => board[cell] === 0 && !(fall && board[cell + width] === 0);
  function run(board, cell, dx, dy) {
    const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
    const goesOn = x >= 0 && x < width && board[y * width + x] === board[cell];
    return goesOn ? 1 + run(board, y * width + x, dx, dy) : 0;
  }
  const WAYS = [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ];
  return gameOf(
    { board: cells.map(() => 0) },
    ({ board }) => cells.filter((cell) => isFree(board, cell)).map(String),
    (state, input) => {
      const cell = Number(input);
      const board = state.board.with(cell, state.turn);
      const won = WAYS.some(
        ([dx, dy]) => 1 + run(board, cell, dx, dy) + run(board, cell, -dx, -dy) >= length,
      );
      return {
        board,
        turn: 3 - state.turn,
        winner: won ? state.turn : board.includes(0) ? null : "draw",
      };
    },
  );
}

/** Roll again and again, and bank before a 1 takes the pot. The first to 30 wins. */
export const pig = gameOf(
  { score: [0, 0], pot: 0 },
  ["roll", "bank"],
  ({ score, pot, turn }, input, roll) => {
    const die = 1 + Math.floor(6 * roll);
    if (input === "roll") return die === 1 ? { pot: 0, turn: 3 - turn } : { pot: pot + die };
    const own = score[turn - 1] + pot;
    return {
      score: score.with(turn - 1, own),
      pot: 0,
      turn: 3 - turn,
      winner: own >= 30 ? turn : null,
    };
  },
  SCORED,
);
