// The ball, and its shadow while it flies.
import { blend, drawSprite, PixelSurface, type Point } from "@ballpark/ascii-renderer";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

/** Where the ball is, in columns and rows. */
export interface Ball {
  /** The spot on the grass under its middle. */
  readonly spot: Point;
  /** Rows above that spot. */
  readonly height: number;
  /** In columns. */
  readonly diameter: number;
}

const LARGE_ASCII_BALL = ["/OO\\", "\\OO/"];
/** Grey, so that where a patch meets the grass in one cell it turns white, and the outline stays whole. */
const PATCH = 0xaab3bc;

export function drawBall(stage: PitchStage, ball: Ball): void {
  if (ball.height >= 0.5) drawShadow(stage, ball);
  // With too few pixels, a disc is a square or a cross.
  const { ascii, pixelMode } = stage.look;
  if (ascii || ball.diameter < (pixelMode === "half" ? 4 : 3)) drawAsText(stage, ball);
  else drawAsPixels(stage, ball);
}

function drawShadow({ cells, look }: PitchStage, { spot, diameter }: Ball): void {
  const { grass, chalk } = look.palette;
  if (!look.pixels || grass === 0 || diameter < 3) {
    cells.text(spot.x, Math.round(spot.y) - 1, look.ascii ? "." : "·", { fg: chalk, bold: true });
    return;
  }
  const surface = new PixelSurface(cells.width, cells.height, look);
  const width = diameter - 1;
  const shadow = { x: spot.x - width / 2, y: 2 * spot.y - 1, width, height: 1 };
  surface.rect(shadow, blend(grass, ON_GRASS.black, 0.6));
  surface.drawInto(cells);
}

function drawAsText({ cells, look, layout }: PitchStage, { spot, height, diameter }: Ball): void {
  const lines = diameter >= 4 ? LARGE_ASCII_BALL : [`(${look.symbols.ball})`];
  const x = Math.round(spot.x - (diameter >= 4 ? 2 : 1.5));
  const y = Math.max(layout.grass.y, Math.round(spot.y - height) - lines.length);
  drawSprite(cells, x, y, lines, { fg: ON_GRASS.white, bold: true });
}

function drawAsPixels({ cells, look, layout }: PitchStage, { spot, height, diameter }: Ball): void {
  const surface = new PixelSurface(cells.width, cells.height, look);
  const half = diameter / 2;
  const y = Math.max(2 * layout.grass.y + half, 2 * (spot.y - height) - half);
  const centre = { x: spot.x, y };
  surface.disc(centre, half, ON_GRASS.white);
  if (diameter >= 6) {
    // It turns as it travels.
    for (let patch = 0; patch < 5; patch++) {
      const angle = spot.x / half + (patch * 2 * Math.PI) / 5;
      const [dx, dy] = [Math.sin(angle) * half * 0.7, -Math.cos(angle) * half * 0.7];
      surface.disc({ x: centre.x + dx, y: centre.y + dy }, 0.55, PATCH);
    }
  }
  if (diameter >= 4) surface.disc(centre, Math.max(0.8, half / 3), ON_GRASS.black);
  else if (look.colorDepth > 1) surface.disc(centre, 0.5, PATCH);
  surface.drawInto(cells);
}
