// The net and the large scores. They are faint and come first, so that they read as the court's floor.
import { blend, type Color, type Rect } from "@ballpark/ascii-renderer";
import { ofSeat } from "@ballpark/core";
import { teamTone } from "@ballpark/play";
import { FONT_ROWS } from "./font.ts";
import { rectsOfFigures, widthOfFigures } from "./large-figures.ts";
import type { Stage } from "./scene.ts";

/** How far a colour is faded into the background. */
const FAINT = 0.8;
const LIT = 0.6;

export function drawBackdrop(stage: Stage): void {
  if (stage.state.config.versus) {
    drawNet(stage);
    drawScores(stage);
  } else if (hasTints(stage)) {
    // P3 fixes the solo game's characters, so it only gets what can be done with colour.
    drawScoreAndLives(stage);
  }
}

function drawNet(stage: Stage): void {
  const { inside, isUpright } = stage.view;
  paint(stage, (isUpright ? dashesAcross : dashesDown)(inside), stage.look.palette.muted, FAINT);
}

function dashesAcross({ x, y, width, height }: Rect): Rect[] {
  return Array.from({ length: Math.ceil(width / 4) }, (_, dash) => {
    return { x: x + 4 * dash, y: y + Math.floor(height / 2), width: 2, height: 1 };
  });
}

function dashesDown(inside: Rect): Rect[] {
  // The middle of an even court lies between two columns.
  const width = 2 - (inside.width % 2);
  const x = inside.x + (inside.width - width) / 2;
  const height = inside.height >= 30 ? 2 : 1;
  return Array.from({ length: Math.ceil(inside.height / height / 2) }, (_, dash) => {
    return { x, y: inside.y + 2 * height * dash, width, height };
  });
}

function drawScores(stage: Stage): void {
  const { state, look, effects, view } = stage;
  const { y, width } = view.inside;
  const highest = `${Math.max(10, ...state.score)}`;
  const scale = scaleFor(stage, highest, width * 0.4);
  for (const seat of [1, 2] as const) {
    const { left, right, centreY } = state.court;
    const middle = view.at(left + right * (seat === 1 ? 0.75 : 0.25), centreY);
    const top = view.isUpright ? Math.round(middle.y - (FONT_ROWS * scale) / 2) : topOf(y, scale);
    const rects = rectsOfFigures(`${ofSeat(state.score, seat)}`, middle.x, top, scale);
    const isLit = !look.reducedMotion && effects.misses.some((miss) => miss.seat !== seat);
    paint(stage, rects, look.palette[teamTone(seat)], isLit ? LIT : FAINT);
  }
}

function drawScoreAndLives(stage: Stage): void {
  const { state, look, view } = stage;
  const { x, y, width, height } = view.inside;
  const middle = x + width / 2;
  const score = `${state.score[0]}`.padStart(3, "0");
  const scale = scaleFor(stage, score, width * 0.8);
  paint(stage, rectsOfFigures(score, middle, topOf(y, scale), scale), look.palette.team1, FAINT);

  const lives = `♥${state.lives}`;
  const small = scaleFor(stage, lives, width * 0.8) - 1;
  const top = y + height - (FONT_ROWS + 2) * small;
  paint(stage, rectsOfFigures(lives, middle, top, small), look.palette.bad, FAINT);
}

/** The largest figures that keep to the top third, which is clear of rails. It is 0 if none do. */
function scaleFor({ view: { inside } }: Stage, text: string, room: number): number {
  const rows = Math.floor((inside.height - 1) / 3) - 1;
  return Math.floor(Math.min(rows / FONT_ROWS, room / widthOfFigures(text, 1)));
}

function topOf(courtTop: number, scale: number): number {
  return courtTop + (scale > 2 ? 2 : 1);
}

function hasTints({ look }: Stage): boolean {
  return !look.ascii && look.colorDepth >= 8;
}

function paint(stage: Stage, rects: readonly Rect[], color: Color, fade: number): void {
  const { cells, look } = stage;
  const [glyph, style] = hasTints(stage)
    ? [" ", { bg: blend(color, look.palette.background, fade) }]
    : [look.ascii ? ":" : "░", { fg: look.palette.border }];
  for (const rect of rects) if (rect.height > 0) cells.fill(rect, glyph, style);
}
