// The halfway line and the centre circle.
import { blend, type Color, PixelSurface, type Point } from "@ballpark/ascii-renderer";
import { hasCornerLabels, labelInset, widestLabel } from "./labels.ts";
import type { PitchLayout } from "./pitch-layout.ts";
import type { PitchStage } from "./pitch-scene.ts";

/** Below this radius, a ring of blocks is too thick to look round. */
const SMALL_RADIUS = 12;

export function drawCentre(stage: PitchStage): void {
  const { cells, look } = stage;
  const { field } = stage.layout;
  const { mown, chalk } = look.palette;
  const faint = look.colorDepth === 24 ? blend(mown, chalk, 0.6) : chalk;
  const column = field.x + Math.floor(field.width / 2);
  const { isUpright } = stage.layout;
  if (isUpright) {
    const line = field.height % 2 === 0 ? "_" : look.ascii ? "-" : "─";
    cells.text(field.x, field.y + (field.height - 1) / 2, line.repeat(field.width), { fg: faint });
  }
  const centre = {
    x: isUpright ? field.x + field.width / 2 : column + 0.5,
    y: 2 * field.y + field.height,
  };
  const radius = radiusIn(stage.layout);
  if (radius === undefined) return;
  const isSmall = radius < SMALL_RADIUS;
  // Blocks that cannot be shaded would outshine the players.
  const prefer = isSmall || !look.pixels ? "braille" : undefined;
  const surface = new PixelSurface(cells.width, cells.height, { ...look, prefer });
  // A small ring of letters or of glaring blocks would only tangle with the players and labels.
  if (isSmall && !look.pixels && surface.mode !== "braille") return;

  if (surface.mode === "braille") surface.circle(centre, radius, chalk);
  else if (surface.mode === "half" && look.colorDepth === 24)
    drawSoftRing(stage, surface, centre, radius, faint);
  else surface.circle(centre, radius, faint);
  surface.drawInto(cells);
  if (!isUpright && hasCornerLabels(stage.layout))
    cells.fill({ ...field, x: column, width: 1 }, look.ascii ? "|" : "│", { fg: faint });
}

/** The circle passes inside labels that are in corners, and round centred ones if there is room. */
function radiusIn(layout: PitchLayout): number | undefined {
  const { zoneWidth, zoneHeight } = layout;
  const inset = 2 * labelInset(layout);
  if (hasCornerLabels(layout)) return zoneHeight - inset - 2;
  if (layout.isUpright) return zoneHeight >= 5 ? zoneHeight - inset - 2 : undefined;
  const half = widestLabel(layout) / 2 + 0.75;
  // Past the far corner of the label in the zone above, but short of the mark in its middle.
  const radius = Math.hypot(zoneHeight + inset + 2, half);
  const widest = Math.hypot(zoneHeight - inset - 2, zoneWidth - half);
  return radius <= Math.min(widest, 2 * zoneHeight - 1) ? radius : undefined;
}

/** Half blocks are coarse, but each has a colour of its own, so shades can round the ring off. */
function drawSoftRing(
  { cells }: PitchStage,
  surface: PixelSurface,
  centre: Point,
  radius: number,
  color: Color,
): void {
  for (let y = Math.floor(centre.y - radius - 1); y < centre.y + radius + 1; y++) {
    for (let x = Math.floor(centre.x - radius - 1); x < centre.x + radius + 1; x++) {
      const distance = Math.sqrt((x + 0.5 - centre.x) ** 2 + (y + 0.5 - centre.y) ** 2);
      const cover = 1 - Math.abs(distance - radius);
      const grass = cover > 0 ? cells.cell(x, y / 2)?.bg : undefined;
      if (grass !== undefined) surface.point({ x, y }, blend(grass, color, cover));
    }
  }
}
