// Brief signs of what just happened. They are small, and the ball is drawn over them.
import { blend, type Color, drawPixel } from "@ballpark/ascii-renderer";
import { LEVELS } from "../levels.ts";
import type { Stage } from "./scene.ts";

/** Effects fade in a few steps, since every change of colour is bytes on the wire. */
const FADE_STEPS = 3;

export function drawFeedback(stage: Stage): void {
  const { cells, look, effects, state, view } = stage;
  const { palette } = look;

  for (const event of effects.misses) {
    const x = event.seat === 1 ? state.court.right : state.court.left;
    const mark = view.rect(x, event.y - 1, 1, 3);
    cells.fill(mark, look.ascii ? "x" : "×", { fg: palette.bad, bold: true });
  }
  if (effects.recent("level", 75).length > 0) drawLevelName(stage);
  if (look.reducedMotion || look.ascii) return;
  for (const { event, fade } of effects.recent("hit", 12)) {
    const away = event.seat === 1 ? -1 : 1;
    sparks(stage, event, fade, palette.accent, [
      [away, -1],
      [away, 1],
    ]);
  }
  for (const { event, fade } of effects.recent("rail", 18)) {
    sparks(stage, event, fade, palette.good, [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ]);
  }
}

/** It gives way to the ball, which would be lost among its letters. */
function drawLevelName({ cells, look, view, state: { ball, level } }: Stage): void {
  const { inside } = view;
  const title = ` ${LEVELS[level].name} `;
  const middle = inside.x + inside.width / 2;
  const y = inside.y + (inside.height > 12 ? 2 : 0);
  const place = view.at(ball.x, ball.y);
  const isBallNear =
    Math.abs(place.x - middle) < title.length / 2 + 3 && Math.abs(place.y - y - 0.5) < 1.5;
  if (isBallNear) return;
  const style = { fg: look.palette.accent, bold: true, inverse: true };
  cells.text(middle - title.length / 2, y, title, style);
}

function sparks(
  { cells, look, view }: Stage,
  from: { x: number; y: number },
  fade: number,
  color: Color,
  directions: readonly (readonly [number, number])[],
): void {
  const step = Math.floor(fade * FADE_STEPS);
  const start = view.at(from.x + 0.5, from.y + 0.5);
  for (const direction of directions) {
    const way = view.turn(...direction);
    const x = start.x + way.x * (step + 1);
    const y = start.y + (way.y * (step + 2)) / 2;
    if (look.pixels)
      drawPixel(cells, x, y * 2, blend(color, look.palette.background, 0.3 + step * 0.2));
    else cells.text(x, y, "·", { fg: color });
  }
}
