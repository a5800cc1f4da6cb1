import { blend, PixelSurface } from "@ballpark/ascii-renderer";

// The court is 80 by 56 units. A brick is 8 by 4, and the wall begins 4 down.
const [WIDTH, HEIGHT, BAT, BAT_Y] = [80, 56, 14, 52];
const ROWS = [0xff5d5d, 0xffa63d, 0xf2d43d, 0x4fd67a, 0x4fb3ff];
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const brickAt = (x, y) => (y >= 4 && y < 24 ? 10 * Math.floor(y / 4 - 1) + Math.floor(x / 8) : -1);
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

/** The cells that the court is stretched to, so that every brick has whole ones. */
function courtIn(size) {
  const height = 14 * Math.floor(size.height / 14) || 7;
  const width = 10 * Math.max(1, Math.floor(Math.min(size.width / 10, height / 2.3 + 0.5)));
  return { x: (size.width - width) >> 1, y: Math.max(0, size.height - height) >> 1, width, height };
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
    positionAt: ({ x }, { size }) => ((x + 0.5 - courtIn(size).x) * WIDTH) / courtIn(size).width - BAT / 2,
  },
  bots: { follower: ({ state: { ball, bat } }) => (ball.x < bat + 4 ? "left" : ball.x > bat + BAT - 4 ? "right" : "stay") },
  commentary: (event) => (event === "miss" ? "Missed!" : undefined),
  soundOf: (event) => event,
  draw({ cells, state: { bat, ball, bricks, lives }, recent, look }) {
    const { background, text, border, team1 } = look.palette;
    const court = courtIn(cells);
    const pixels = new PixelSurface(court.width, court.height, look);
    const at = ({ x, y }) => ({ x: (x * pixels.width) / WIDTH, y: (y * pixels.height) / HEIGHT });
    const { x: wide, y: high } = at({ x: 8, y: 4 });
    const block = (x, y, width, color) => pixels.rect({ ...at({ x, y }), width, height: 0.7 * high }, color);
    cells.fill(court, " ", { bg: blend(background, text, 0.07) });
    cells.text(court.x + 1, court.y, "o ".repeat(lives), { fg: border });
    for (const brick of bricks) block(8 * (brick % 10), 4 + 4 * Math.floor(brick / 10), wide - 0.5, ROWS[Math.floor(brick / 10)]);
    if (!look.reducedMotion) for (const { state } of recent.slice(-8)) pixels.point(at(state.ball), border);
    block(bat, BAT_Y, (wide * BAT) / 8, team1);
    pixels.disc(at(ball), wide / 7, text);
    pixels.drawInto(cells, court.x, court.y);
  },
};
