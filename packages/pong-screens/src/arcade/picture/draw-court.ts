import type { Color } from "@ballpark/ascii-renderer";
import { WALL } from "./layout.ts";
import { type Drawing, faded, isLit } from "./scene.ts";

const BAT_WIDTH = 2;
/** The share of the paddle at each end that is marked as paying more. */
const TIP = 0.15;
const FLASH_TICKS = 7;
const STAGE_TONES = ["team1", "team2", "good", "singularity"] as const;
const TRAIL_SHADES = 3;

export function drawCourt(drawing: Drawing): void {
  drawNet(drawing);
  drawWalls(drawing);
  drawRails(drawing);
  drawRobot(drawing);
  drawPaddle(drawing);
}

/** Scenery, in text, so that any pixel takes its place. */
function drawNet({ cells, look, pen, layout, state: { court, card } }: Drawing): void {
  if (card > 0) return;
  const { x } = pen.cellAt({ x: court.width / 2, y: 0 });
  const style = { fg: faded(look, look.palette.border, 0.35) };
  const margin = Math.ceil(layout.zoom / 2);
  for (let row = margin; row < layout.court.height - margin; row += 2)
    cells.text(x, layout.court.y + row, look.ascii ? ":" : "│", style);
}

function drawWalls(drawing: Drawing): void {
  const { pen, look, state, effects } = drawing;
  const { court, target, hasShield } = state;
  const color = wallColor(drawing);
  pen.box(0, -WALL, court.width, WALL, color);
  pen.box(0, court.height, court.width, WALL, color);
  if (hasShield) pen.box(court.width - 0.5, 0, 0.5, court.height, look.palette.good);
  for (const { event } of effects.recent("miss", 45))
    pen.box(court.width - 1, event.y - 3, 1, 6, look.palette.bad);
  if (!target) return;
  pen.box(0, 0, WALL, court.height, color);
  pen.box(0, target.top, BAT_WIDTH, court.targetHeight, look.palette.accent);
}

/** Each stage has its colour. A miss, a new best and the last seconds have theirs. */
function wallColor({ look, effects, state }: Drawing): Color {
  const { palette } = look;
  if (effects.recent("miss", 30).length > 0) return palette.bad;
  if (effects.recent("best", 120).length > 0) return palette.accent;
  const tone = STAGE_TONES[(state.stage.number - 1) % STAGE_TONES.length] ?? "team1";
  return look.colorDepth >= 8 ? faded(look, palette[tone], 0.5) : palette.border;
}

function drawRails({ pen, look, state: { rails, court } }: Drawing): void {
  const gap = look.pixelMode === "half" || look.ascii ? 1 : 0.5;
  for (const [side, rail] of (rails ?? []).entries()) {
    const y = court.railYs[side] as number;
    for (const [index, piece] of [...rail].entries()) {
      const x = court.railX + index * court.pieceWidth;
      const color = faded(look, look.palette.good, (index % 2) * 0.2);
      if (piece === "=") pen.box(x, y - 1, court.pieceWidth - gap, 2, color);
    }
  }
}

/** Charged, it is fatter and bristles, so that the warning needs no colour. */
function drawRobot(drawing: Drawing): void {
  const { pen, look, state, effects } = drawing;
  const { left, court, ball } = state;
  if (!left) return;
  const { palette } = look;
  const x = court.leftPaddleX - BAT_WIDTH;
  const flashes = !look.reducedMotion && effects.recent("robot", FLASH_TICKS).length > 0;
  const charge = isLit(drawing) ? palette.accent : palette.bad;
  const color = left.isCharged ? charge : flashes ? palette.accent : palette.team2;
  pen.box(x, left.top, BAT_WIDTH, court.robotHeight, color);
  if (left.isCharged)
    for (let y = 0; y < court.robotHeight; y += 3)
      pen.box(0, left.top + y, court.leftPaddleX + 1.5, 1, palette.bad);
  if (!look.pixels || pen.grain > 0.7) return;
  // Its eyes follow the ball.
  const middle =
    left.top + court.robotHeight / 2 + Math.max(-1, Math.min(1, (ball.y - left.top) / 5 - 1));
  for (const y of [middle - 1.8, middle + 0.8]) pen.box(x + 0.8, y, 0.8, 1, palette.background);
}

function drawPaddle({ pen, look, state: { right, court }, effects }: Drawing): void {
  const { palette } = look;
  const { rightPaddleX: x, paddleHeight: height } = court;
  const flashes =
    !look.reducedMotion &&
    effects.recent("return", FLASH_TICKS).length + effects.recent("edge", FLASH_TICKS).length > 0;
  const tip = Math.round(TIP * height);
  // Never the ball's colour, or a ball that touches the paddle would seem part of it.
  pen.box(x, right.top, BAT_WIDTH, height, palette.accent);
  if (!flashes) pen.box(x, right.top + tip, BAT_WIDTH, height - 2 * tip, palette.team1);
}

export function drawBall(drawing: Drawing): void {
  const { cells, pen, look, state } = drawing;
  const { court, ending } = state;
  if (ending) return;
  const ball = { x: Math.min(court.width - 0.5, Math.max(0, state.ball.x)), y: state.ball.y };
  if (!look.reducedMotion) drawTrail(drawing);
  const isLetter = look.ascii && pen.grain > 0.4;
  // Two rows of pixels can only make a square, so it is drawn a little larger to have three.
  const radius = Math.max(court.ballRadius, Math.min(1.35, 1.26 * pen.grain));
  if (!isLetter) pen.disc(ball, radius, look.palette.text);
  pen.flush(cells);
  const { x, y } = pen.cellAt(ball);
  if (isLetter) cells.text(x, y, "O", { fg: look.palette.text, bold: true });
}

/** A comet's tail. Without shades it is a few dots, which cannot be taken for the ball. */
function drawTrail({ pen, look, effects, state }: Drawing): void {
  const { trail } = effects;
  const isHot = effects.recent("smash", 50).length > 0 && state.ball.vx > 0;
  const color = isHot ? look.palette.bad : look.palette.accent;
  for (let age = trail.length - 1; age > 0; age--) {
    const place = trail[age] ?? state.ball;
    const shade = Math.floor((TRAIL_SHADES * age) / trail.length);
    if (look.pixels) pen.disc(place, 0.85 - 0.25 * shade, faded(look, color, 0.45 + 0.16 * shade));
    else if (age % 3 === 1 && age > 1) pen.dot(place, color);
  }
}
