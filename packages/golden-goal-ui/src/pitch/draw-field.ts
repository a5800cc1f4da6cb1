// The grass and its markings.
import { BORDERS, blend, drawBox, type Rect } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Seat } from "@ballpark/core";
import {
  goalAttackedBy,
  legalActions,
  sameZone,
  ZONES,
  type Zone,
  zoneName,
  zoneOf,
} from "@ballpark/golden-goal";
import { placeOf } from "@ballpark/golden-goal-coach";
import { drawCentre } from "./draw-centre.ts";
import { labelInset } from "./labels.ts";
import type { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

export function drawField(stage: PitchStage): void {
  const { cells, look, layout } = stage;
  const { grass, field } = layout;
  const chalk = { fg: look.palette.chalk };
  const lines = look.ascii ? BORDERS.ascii : BORDERS.single;
  const isShaded = look.colorDepth >= 8;
  // With 16 colours, few inks can be read on green.
  cells.fill(grass, " ", { bg: isShaded ? look.palette.grass : ON_GRASS.black });
  if (isShaded) {
    for (const zone of ZONES) cells.fill(layout.rectOf(zone), " ", { bg: shadeOf(stage, zone) });
  }
  // Without shades of green, lines must show where one zone ends and the next begins.
  if (!isShaded) drawGrid(stage);
  if (layout.zoneHeight >= 4) drawCentre(stage);

  const border = {
    x: field.x - 1,
    y: field.y - 1,
    width: field.width + 2,
    height: field.height + 2,
  };
  cells.clip(grass, () => drawBox(cells, border, lines, chalk));
  drawNet(stage, 1);
  drawNet(stage, 2);
}

/** The columns in which the grid, the goals' boxes and the goal lines may run. */
export function roomOfLines(layout: PitchLayout): Rect[] {
  const { field, zoneWidth } = layout;
  const edges = [0, 1, 2, 3, 4, 5].map((column) => field.x + column * zoneWidth);
  const boxes = layout.zoneHeight < 4 ? [] : layout.isUpright ? ([1, 2] as const) : ([2] as const);
  return [
    ...edges.map((x) => ({ ...field, x, width: 1 })),
    ...boxes.map((attacker) => {
      const box = layout.rectOf(goalAttackedBy(attacker));
      return { ...box, x: box.x + box.width - 1, width: 1 };
    }),
  ];
}

function shadeOf({ look, state, cursor, isTouched }: PitchStage, zone: Zone): number {
  const { palette } = look;
  const isMown = (zone[0] + zone[1]) % 2 === 1;
  // Among 256 colours, a slightly lighter green is a teal or a grey.
  if (look.colorDepth < 24) return isMown ? palette.mown : palette.grass;
  // The squares must be told apart, or a label could belong to either neighbour.
  const shade = isMown ? palette.mown : blend(palette.grass, 0, 0.15);
  if (!cursor || !legalActions(state).includes(zoneName(zone))) return shade;
  const isPicked = sameZone(cursor, zone) && !sameZone(cursor, zoneOf(state, state.turn));
  if (isPicked) return blend(shade, ON_GRASS.gold, 0.25);
  // For a finger, the lit zones are the buttons.
  return blend(shade, palette.chalk, isTouched ? 0.3 : 0.16);
}

/** A low zone has no row to spare for a line, so crosses mark its corners. */
function drawGrid({ cells, look, layout }: PitchStage): void {
  const chalk = { fg: look.palette.chalk, dim: look.colorDepth === 1 };
  for (const zone of ZONES) {
    const { x, y, width, height } = layout.rectOf(zone);
    const [column, row] = placeOf(zone, layout.heading);
    if (row > 0 && labelInset(layout) > 0) cells.fill({ x, y, width, height: 1 }, "-", chalk);
    if (column === 0) continue;
    cells.fill({ x, y, width: 1, height }, ":", chalk);
    if (row > 0 && height > 2) cells.text(x - 1, y, "-+-", chalk);
  }
}

/** It has the colour of the side that defends it, and turns gold with the ball in it. */
function drawNet({ cells, look, layout, cheer }: PitchStage, attacker: Seat): void {
  const fg =
    cheer?.seat === attacker ? ON_GRASS.gold : ofSeat(ON_GRASS.shirts, otherSeat(attacker));
  const net = layout.netOf(attacker);
  cells.fill(net, look.ascii ? "#" : "▒", { fg });
  if (look.colorDepth < 8 || layout.zoneHeight < 4) return;
  const goal = layout.rectOf(goalAttackedBy(attacker));
  // The box is open towards the net.
  const box = layout.isUpright
    ? { ...goal, y: Math.min(goal.y, net.y), height: goal.height + 1 }
    : { ...goal, x: attacker === 1 ? goal.x : goal.x - 1, width: goal.width + 1 };
  // Where labels need the first and the last row, only the front of a lying box is drawn.
  const front = { ...goal, x: attacker === 1 ? goal.x : goal.x + goal.width - 1, width: 1 };
  cells.clip(layout.isUpright || labelInset(layout) > 0 ? goal : front, () =>
    drawBox(cells, box, look.ascii ? BORDERS.ascii : BORDERS.single, { fg: look.palette.chalk }),
  );
}
