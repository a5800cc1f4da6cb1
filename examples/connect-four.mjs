import { PixelSurface } from "@ballpark/ascii-renderer";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const WAYS = [[1, 0], [0, 1], [1, 1], [1, -1]];
const BOARD = 0x1d3f8f;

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
  },
  commentary: ({ turn, x }, names) => `${names[turn - 1]} played ${x + 1}.`,
  soundOf: () => "hit",
  animation: (_, look) => (look.reducedMotion ? undefined : { ms: 250 }),
  draw({ cells, state: { stacks, turn, four }, events: [last], progress = 1, target, picked, look }) {
    // A place is as many rows high as there is room for, and twice as many columns wide.
    const size = Math.max(1, Math.floor(Math.min((cells.height - 1) / 6, cells.width / 14)));
    const [left, top] = [(cells.width - 14 * size) >> 1, (cells.height - 6 * size - 1) >> 1];
    const inks = [look.palette.background, look.palette.team1, look.palette.team2];
    const isFine = look.pixels && size > 1;
    const discs = new PixelSurface(14 * size, 6 * size, { ...look, view: { width: 7, height: 6 } });
    const put = (x, y, side, radius = 0.4, ink = inks[side]) => {
      if (isFine) discs.disc({ x: x + 0.5, y: 5.5 - y }, radius, ink);
      else cells.text(left + (2 * x + 1) * size - 1, top + (5 - Math.round(y)) * size + (size >> 1), ".XO"[side], { fg: side ? ink : undefined, bold: true });
    };
    if (isFine) cells.fill({ x: left, y: top, width: 14 * size, height: 6 * size }, " ", { bg: BOARD });
    for (const x of COLUMNS) {
      const [name, isFalling] = [String(x + 1), x === last?.x && progress < 1];
      for (let y = 0; y < 6; y++) put(x, y, isFalling && y === last.y ? 0 : (stacks[x][y] ?? 0));
      if (isFalling) put(x, 5 - (5 - last.y) * progress ** 2, last.turn);
      else if (picked === name && isFine) put(x, stacks[x].length, turn, 0.17);
      cells.text(left + (2 * x + 1) * size - 1, top + 6 * size, name, { fg: picked === name ? inks[turn] : look.palette.muted, inverse: picked === name });
      target({ x: left + 2 * size * x, y: top, width: 2 * size, height: 6 * size + 1 }, name);
    }
    if (progress === 1) for (const [x, y] of four) put(x, y, 3 - turn, 0.17, look.palette.accent);
    discs.drawInto(cells, left, top);
  },
};
