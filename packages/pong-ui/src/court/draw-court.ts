import { blend, type CellBuffer, drawPixel } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import type { Look } from "@ballpark/play";
import { teamTone } from "@ballpark/play";
import type { Paddle } from "@ballpark/pong";
import { drawBackdrop } from "./draw-backdrop.ts";
import { drawFeedback } from "./draw-feedback.ts";
import { drawHeader } from "./draw-header.ts";
import { drawSingularity } from "./draw-singularity.ts";
import { halfCellOf } from "./effects.ts";
import { FONT_ROWS } from "./font.ts";
import { rectsOfFigures } from "./large-figures.ts";
import type { Scene, Stage } from "./scene.ts";
import { Viewport } from "./viewport.ts";

/** Draws a whole Pong screen. The ball comes last, so nothing ever hides it. */
export function drawPong(cells: CellBuffer, scene: Scene, look: Look): void {
  const { state, seat } = scene;
  const stage = { cells, look, view: new Viewport(state.config, cells, look, seat), ...scene };
  drawHeader(stage);
  // P10: nothing is drawn on or past a border.
  cells.clip(stage.view.inside, () => {
    drawBackdrop(stage);
    drawSingularity(stage);
    drawFeedback(stage);
    drawTrail(stage);
    drawRails(stage);
    drawPaddle(stage, 1, state.court.rightPaddleX, state.right);
    if (state.left) drawPaddle(stage, 2, state.court.leftPaddleX, state.left);
    drawCountdown(stage);
    drawBall(stage);
  });
}

function drawTrail({ cells, look, effects, view }: Stage): void {
  if (look.ascii || look.reducedMotion) return;
  const { accent, background, border } = look.palette;
  for (const [age, place] of [...effects.trail.entries()].slice(1).reverse()) {
    const { x, y } = view.at(place.x, place.y);
    if (look.pixels) drawPixel(cells, x, y * 2, blend(accent, background, 0.25 + age * 0.12));
    else if (age <= 3) cells.text(x, y, "·", { fg: border });
  }
}

function drawRails({ cells, look, state: { rails, court }, view }: Stage): void {
  const style = { fg: look.palette.good };
  for (const [index, rail] of (rails ?? []).entries()) {
    const row = court.railRows[index === 0 ? 0 : 1];
    for (const piece of rail.matchAll(/=+/g)) {
      const rect = view.rect(court.railStart + piece.index, row, piece[0].length, 1);
      cells.fill(rect, look.ascii ? "=" : view.isUpright ? "║" : "═", style);
    }
  }
}

function drawPaddle(
  { cells, look, state, effects, view }: Stage,
  seat: Seat,
  x: number,
  { top }: Paddle,
): void {
  const wasHit = effects.recent("hit", 7).some(({ event }) => event.seat === seat);
  // Never the ball's colour, or a ball that touches the paddle would seem part of it.
  const fg = look.palette[wasHit && !look.reducedMotion ? "accent" : teamTone(seat)];
  cells.fill(view.rect(x, top, 1, state.court.paddleHeight), look.symbols.full, { fg });
}

function drawCountdown({ cells, look, state, view, countIn }: Stage): void {
  const { countdown, config, court } = state;
  const digit = countdown > 0 ? Math.ceil((3 * countdown) / config.countdown) : countIn;
  if (!digit) return;
  const style = { fg: look.palette.accent, bold: true };
  const centre = view.at(court.centreX, court.centreY);
  const [x, y] = [centre.x, Math.floor(centre.y)];
  if (look.pixels && view.inside.height >= 30) {
    for (const rect of rectsOfFigures(`${digit}`, x, y - FONT_ROWS - 1, 1))
      cells.fill(rect, look.symbols.full, style);
  } else {
    cells.text(x, y - (view.inside.height > 8 ? 2 : 1), `${digit}`, style);
  }
}

function drawBall({ cells, look, state: { ball }, view }: Stage): void {
  // Enlarged, a ball that kept to the court's cells would jump.
  const place = view.isEnlarged ? ball : halfCellOf(ball);
  const { x, y } = view.at(place.x, place.y);
  if (look.ascii) cells.text(x, y, "O", { fg: look.palette.text, bold: true });
  else drawPixel(cells, x, y * 2, look.palette.text);
}
