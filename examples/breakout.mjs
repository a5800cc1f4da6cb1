import { PixelSurface } from "@ballpark/ascii-renderer";

// The court is 80 by 60 units. A brick is 8 by 3, and the wall begins 6 down.
const [WIDTH, HEIGHT, BAT, BAT_Y] = [80, 60, 14, 56];
const ROWS = [0xff5d5d, 0xffa63d, 0xf2d43d, 0x4fd67a, 0x4fb3ff];
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const brickAt = (x, y) => (y >= 6 && y < 21 ? 10 * Math.floor((y - 6) / 3) + Math.floor(x / 8) : -1);
const winner = ({ bricks, lives }) => (bricks.length === 0 ? 1 : lives === 0 ? 2 : null);

function step(before, { p1 }, roll) {
  const bat = clamp(before.bat + ({ left: -1.5, right: 1.5 }[p1] ?? 0), 0, WIDTH - BAT);
  const next = (change, ...events) => ({ state: { ...before, bat, ...change }, events });
  if (before.wait > 0) return next({ wait: before.wait - 1, ball: { x: bat + BAT / 2, y: BAT_Y - 2, dx: roll - 0.5, dy: -0.5 } });

  const { ball, bricks, lives, score } = before;
  const [x, y] = [ball.x + ball.dx, ball.y + ball.dy];
  if (y > HEIGHT) return next({ lives: lives - 1, wait: 60 }, "miss");
  if (x < 1 || x > WIDTH - 1) return next({ ball: { ...ball, dx: -ball.dx } }, "wall");
  if (y < 1) return next({ ball: { ...ball, dy: -ball.dy } }, "wall");
  // The nearer to the bat's end, the flatter the ball flies. It gets faster as the wall goes.
  const offset = (x - bat) / BAT - 0.5;
  if (ball.y < BAT_Y - 1 && y >= BAT_Y - 1 && Math.abs(offset) < 0.6)
    return next({ ball: { ...ball, dx: 1.4 * offset + (roll - 0.5) / 10, dy: bricks.length / 125 - 0.9 } }, "hit");
  const brick = brickAt(x, y);
  if (!bricks.includes(brick)) return next({ ball: { ...ball, x, y } });
  const bounce = brickAt(x, ball.y) === brick ? { dx: -ball.dx } : { dy: -ball.dy };
  const left = bricks.filter((other) => other !== brick);
  return next({ ball: { ...ball, ...bounce }, bricks: left, score: score + 5 - Math.floor(brick / 10) }, "break");
}

export default {
  title: "Breakout",
  about: "Knock the wall down, brick by brick",
  help: ["Keep the ball in play. Higher bricks score more."],
  game: {
    id: "breakout",
    realTime: true,
    start: () => ({ bat: 33, ball: { x: 40, y: BAT_Y - 2, dx: 0, dy: 0 }, wait: 30, bricks: [...Array(50).keys()], lives: 3, score: 0 }),
    seats: (state) => (winner(state) ? [] : [1]),
    legal: () => ["stay", "left", "right"],
    step,
    winner,
    score: (state) => [state.score, 0],
  },
  steering: {
    name: "bat",
    inputs: ["left", "right"],
    track: (state) => ({ position: state.bat, last: WIDTH - BAT, perTap: 9 }),
    positionAt: ({ x }, { size }) => (x + 0.5 - size.width / 2) / Math.min(size.width / WIDTH, (2 * size.height) / HEIGHT) + (WIDTH - BAT) / 2,
  },
  bots: {
    follower({ state: { ball, bat } }) {
      const gap = ball.x - bat - BAT / 2;
      return gap < -3 ? "left" : gap > 3 ? "right" : "stay";
    },
  },
  commentary: (event) => (event === "miss" ? "Missed!" : undefined),
  soundOf: (event) => event,
  draw({ cells, state: { bat, ball, bricks, lives }, recent, look }) {
    const { palette } = look;
    const court = new PixelSurface(cells.width, cells.height, { ...look, view: { width: WIDTH, height: HEIGHT } });
    for (const x of [0, WIDTH - court.pixelWidth]) court.rect({ x, y: 0, width: 0, height: HEIGHT }, palette.border);
    court.rect({ x: 0, y: 0, width: WIDTH, height: 0 }, palette.border);
    for (const brick of bricks) {
      const [column, row] = [brick % 10, Math.floor(brick / 10)];
      court.rect({ x: 8 * column + 0.6, y: 6 + 3 * row, width: 6.8, height: 2.2 }, ROWS[row]);
    }
    for (let life = 1; life < lives; life++) court.disc({ x: 4 * life, y: 3.5 }, 0.8, palette.muted);
    if (!look.reducedMotion) for (const { state } of recent.slice(-8)) court.point(state.ball, palette.border);
    court.rect({ x: bat, y: BAT_Y, width: BAT, height: 2 }, palette.team1);
    court.disc(ball, 1.2, palette.text);
    court.drawInto(cells);
  },
};
