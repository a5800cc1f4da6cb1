import { PixelSurface } from "@ballpark/ascii-renderer";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const WAYS = [[1, 0], [0, 1], [1, 1], [1, -1]];

/** The places of four in a row through x, y, if there are any. */
function fourThrough(stacks, x, y) {
  for (const [dx, dy] of WAYS) {
    const run = (sign) => {
      const places = [];
      for (let i = sign; stacks[x + i * dx]?.[y + i * dy] === stacks[x][y]; i += sign) places.push([x + i * dx, y + i * dy]);
      return places;
    };
    const line = [[x, y], ...run(1), ...run(-1)];
    if (line.length >= 4) return line;
  }
  return [];
}

const winner = ({ stacks, turn, four }) => (four.length > 0 ? 3 - turn : stacks.every((stack) => stack.length === 6) ? "draw" : null);

export default {
  title: "Connect Four",
  about: "Drop discs, and line up four",
  help: ["Drop a disc into a column.", "Four in a row win: across, up or aslant."],
  game: {
    id: "connect-four",
    start: () => ({ stacks: COLUMNS.map(() => []), turn: 1, four: [] }),
    seats: (state) => (winner(state) ? [] : [state.turn]),
    legal: ({ stacks }) => COLUMNS.filter((x) => stacks[x].length < 6).map((x) => String(x + 1)),
    step({ stacks: before, turn }, { p1, p2 }) {
      const x = Number(p1 ?? p2) - 1;
      const stacks = before.with(x, [...before[x], turn]);
      const y = before[x].length;
      return { state: { stacks, turn: 3 - turn, four: fourThrough(stacks, x, y) }, events: [{ turn, x, y }] };
    },
    winner,
    inputs: COLUMNS.map((x) => String(x + 1)),
    observe: ({ stacks }, seat) => stacks.flatMap((stack) => [0, 1, 2, 3, 4, 5].map((y) => (!stack[y] ? 0 : stack[y] === seat ? 1 : -1))),
  },
  commentary: ({ turn, x }, names) => `${names[turn - 1]} played ${x + 1}.`,
  soundOf: () => "hit",
  animation: (_, look) => (look.reducedMotion ? undefined : { ms: 250 }),
  draw({ cells, state: { stacks, turn, four }, events: [last], progress = 1, target, picked, look }) {
    const { background, team1, team2, border, muted, accent } = look.palette;
    const inks = [background, team1, team2];
    // A place is as large as there is room for, and about square.
    const high = Math.max(1, Math.floor(Math.min((cells.height - 1) / 6, (cells.width + 7) / 14)));
    const wide = Math.min(2 * high + 1, Math.floor(cells.width / 7));
    const board = { x: (cells.width - 7 * wide) >> 1, y: (cells.height - 6 * high - 1) >> 1, width: 7 * wide, height: 6 * high };
    const isFine = look.pixels && high > 1;
    const discs = new PixelSurface(board.width, board.height, look);
    const write = (x, y, text, style) => cells.text(board.x + x * wide + (wide >> 1), board.y + y, text, style);
    const put = (x, y, side, size = 0.42, ink = inks[side]) => {
      if (isFine) discs.disc({ x: (x + 0.5) * wide, y: (11 - 2 * y) * high }, size * Math.min(wide, 2 * high), ink);
      else write(x, (5 - Math.round(y)) * high + (high >> 1), ".XO"[side], { fg: side ? ink : muted, inverse: ink === accent });
    };
    if (isFine) cells.fill(board, " ", { bg: border });
    for (const x of COLUMNS) {
      const [name, isFalling] = [String(x + 1), x === last?.x && progress < 1];
      for (let y = 0; y < 6; y++) put(x, y, isFalling && y === last.y ? 0 : (stacks[x][y] ?? 0));
      if (isFalling) put(x, 5 - (5 - last.y) * progress ** 2, last.turn);
      else if (picked === name && isFine) put(x, stacks[x].length, turn, 0.2);
      write(x, board.height, name, { fg: picked === name ? inks[turn] : muted, inverse: picked === name });
      target({ x: board.x + x * wide, y: board.y, width: wide, height: board.height + 1 }, name);
    }
    if (progress === 1) for (const [x, y] of four) put(x, y, 3 - turn, 0.2, accent);
    discs.drawInto(cells, board.x, board.y);
  },
};
