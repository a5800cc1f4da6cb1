// Kicks when the goal is open; otherwise gets as near the ball as it can.
export default function bot({ state, seat, legal, random }) {
  const [opponent, goal] = seat === 1 ? [state.p2, [4, 1]] : [state.p1, [0, 1]];
  const gap = ([x, y], [toX, toY]) => Math.max(Math.abs(x - toX), Math.abs(y - toY));
  if (legal.includes("kick") && gap(opponent, goal) > 0) return "kick";
  const moves = legal.filter((action) => action !== "kick");
  const toBall = (move) => gap(move.split(",").map(Number), state.ball);
  const least = Math.min(...moves.map(toBall));
  return random.pick(moves.filter((move) => toBall(move) === least));
}
