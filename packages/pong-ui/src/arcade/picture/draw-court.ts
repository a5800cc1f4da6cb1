import type { Color } from "@ballpark/ascii-renderer";
import { WALL } from "./layout.ts";
import { type Drawing, faded, isLit } from "./scene.ts";

const BAT_WIDTH = 2;
/** The share of the paddle at each end that is marked as paying more. */
const TIP = 0.15;
const FLASH_TICKS = 7;
const STAGE_TONES = ["team1", "team2", "good", "singularity"] as const;
const GRID = 8;
const TRAIL_RADIUS = 0.4;

export function drawCourt(drawing: Drawing): void {
  drawFloor(drawing);
  drawWalls(drawing);
  drawRails(drawing);
  drawRobot(drawing);
  drawPaddle(drawing);
}

/** A net, and a grid of dots in a large window. It is text, so that any pixel takes its place. */
function drawFloor({ cells, look, pen, layout, state: { court, card } }: Drawing): void {
  if (card > 0) return;
  const { x, y } = pen.cellAt({ x: court.width / 2, y: 0 });
  const net = { fg: faded(look, look.palette.border, 0.35) };
  const margin = Math.ceil(layout.zoom / 2);
  if (layout.isUpright)
    cells.text(
      x + margin,
      y,
      (look.ascii ? ". " : "─ ").repeat(layout.court.width / 2 - margin),
      net,
    );
  else
    for (let row = margin; row < layout.court.height - margin; row += 2)
      cells.text(x, layout.court.y + row, look.ascii ? ":" : "│", net);
  if (!look.pixels || layout.zoom < 1.5) return;
  const grid = { fg: faded(look, look.palette.border, 0.55) };
  for (let y = GRID / 2; y < court.height; y += GRID) {
    for (let x = GRID / 2; x < court.width; x += GRID) {
      const cell = pen.cellAt({ x, y });
      cells.text(cell.x, cell.y, "+", grid);
    }
  }
}

function drawWalls(drawing: Drawing): void {
  const { cells, layout, pen, look, state, effects } = drawing;
  const { court, target, hasShield } = state;
  const color = wallColor(drawing);
  const glyph = layout.isUpright ? "|" : "=";
  for (const y of [-WALL, court.height]) {
    if (look.ascii) cells.fill(pen.cellsAlong(y + WALL / 2, 0, court.width), glyph, { fg: color });
    else pen.strip(0, y, court.width, WALL, color);
  }
  if (hasShield) pen.bar(court.width - 1, 0, 1, court.height, look.palette.good);
  for (const { event } of effects.recent("miss", 45))
    pen.box(court.width - 1, event.y - 3, 1, 6, look.palette.bad);
  if (!target) return;
  pen.bar(0, -WALL / 2, WALL, court.height + WALL, color);
  pen.bar(0, target.top, BAT_WIDTH, court.targetHeight, look.palette.accent);
}

/** Each stage has its colour. A miss, a new best and the last seconds have theirs. */
function wallColor({ look, effects, state }: Drawing): Color {
  const { palette } = look;
  if (effects.recent("miss", 30).length > 0) return palette.bad;
  if (effects.recent("best", 120).length > 0) return palette.accent;
  const tone = STAGE_TONES[(state.stage.number - 1) % STAGE_TONES.length] ?? "team1";
  return look.colorDepth >= 8 ? faded(look, palette[tone], 0.5) : palette.border;
}

function drawRails({ cells, pen, look, layout, state: { rails, court } }: Drawing): void {
  const gap = Math.max(0.4, (look.pixelMode === "half" || look.ascii ? 1 : 0.5) / layout.zoom);
  const thickness = layout.zoom >= 1.5 ? 1.5 : 2;
  for (const [side, rail] of (rails ?? []).entries()) {
    const y = court.railYs[side] as number;
    for (const [index, piece] of [...rail].entries()) {
      const x = court.railX + index * court.pieceWidth;
      const color = faded(look, look.palette.good, (index % 2) * 0.2);
      if (piece !== "=") continue;
      if (look.ascii) {
        // As pixels, a rail between two rows would be two thin lines.
        cells.fill(pen.cellsAlong(y, x, x + court.pieceWidth - gap), "#", { fg: color });
      } else pen.strip(x, y - thickness / 2, court.pieceWidth - gap, thickness, color);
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
  pen.bar(x, left.top, BAT_WIDTH, court.robotHeight, color);
  if (left.isCharged)
    for (let y = 0; y < court.robotHeight; y += 3)
      pen.strip(0, left.top + y, court.leftPaddleX + 1.5, 1, palette.bad);
  if (!look.pixels || pen.grain > 0.7) return;
  // Its eyes follow the ball.
  const middle =
    left.top + court.robotHeight / 2 + Math.max(-1, Math.min(1, (ball.y - left.top) / 5 - 1));
  for (const y of [middle - 1.8, middle + 0.8]) pen.strip(x + 0.8, y, 0.8, 1, palette.background);
}

function drawPaddle({ pen, look, state: { right, court }, effects }: Drawing): void {
  const { palette } = look;
  const { rightPaddleX: x, paddleHeight: height } = court;
  const flashes =
    !look.reducedMotion &&
    effects.recent("return", FLASH_TICKS).length + effects.recent("edge", FLASH_TICKS).length > 0;
  const tip = Math.round(TIP * height);
  // Never the ball's colour, or a ball that touches the paddle would seem part of it.
  pen.bar(x, right.top, BAT_WIDTH, height, palette.accent);
  if (!flashes) pen.bar(x, right.top + tip, BAT_WIDTH, height - 2 * tip, palette.team1);
}

export function drawBall(drawing: Drawing): void {
  const { cells, pen, look, state, layout } = drawing;
  const { court, ending, card } = state;
  // Upright, it waits where a stage's card stands.
  if (ending || (layout.isUpright && card > 0)) return;
  const ball = { x: Math.min(court.width - 0.5, Math.max(0, state.ball.x)), y: state.ball.y };
  if (!look.reducedMotion) drawTrail(drawing);
  const isLetter = look.ascii && pen.grain > 0.4;
  // Two rows of pixels can only make a square, so it is drawn a little larger to have three.
  const rows = Math.round((2 * court.ballRadius) / pen.grain);
  const radius = rows === 2 ? Math.min(1.5, 1.4 * pen.grain) : court.ballRadius;
  if (!isLetter) pen.disc(ball, radius, look.palette.text);
  pen.flush(cells);
  const { x, y } = pen.cellAt(ball);
  if (isLetter) cells.text(x, y, "O", { fg: look.palette.text, bold: true });
}

/** Dots that stay where they were left until they go, since every change is bytes on the wire. */
function drawTrail({ pen, look, effects, state }: Drawing): void {
  const { trail } = effects;
  const isHot = effects.recent("smash", 50).length > 0 && state.ball.vx > 0;
  const color = isHot ? look.palette.bad : look.palette.team1;
  for (const place of trail) {
    // In the ball's own cells it would spoil the ball's shape.
    if (Math.hypot(place.x - state.ball.x, place.y - state.ball.y) < 1 + 1.5 * pen.grain) continue;
    if (look.pixels) pen.disc(place, TRAIL_RADIUS, faded(look, color, 0.45));
    else pen.dot(place, color);
  }
}
