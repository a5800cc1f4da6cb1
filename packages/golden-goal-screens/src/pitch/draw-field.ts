// The grass and its markings.
import { BORDERS, blend, drawBox } from "@ballpark/ascii-renderer";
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
import { drawCentre } from "./draw-centre.ts";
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

function shadeOf({ look, state, cursor }: PitchStage, zone: Zone): number {
  const { palette } = look;
  const shade = (zone[0] + zone[1]) % 2 === 0 ? palette.grass : palette.mown;
  // Among 256 colours, a slightly lighter green is a teal or a grey.
  if (look.colorDepth < 24) return shade;
  if (!cursor || !legalActions(state).includes(zoneName(zone))) return shade;
  const isPicked = sameZone(cursor, zone) && !sameZone(cursor, zoneOf(state, state.turn));
  return blend(shade, isPicked ? ON_GRASS.gold : palette.chalk, isPicked ? 0.25 : 0.22);
}

function drawGrid({ cells, look, layout }: PitchStage): void {
  const chalk = { fg: look.palette.chalk };
  for (const zone of ZONES) {
    const { x, y, width, height } = layout.rectOf(zone);
    if (zone[0] > 0) cells.fill({ x, y, width: 1, height }, ":", chalk);
    if (zone[1] < 2) cells.fill({ x, y: y + height - 1, width, height: 1 }, ".", chalk);
  }
}

/** The net behind the goal that `attacker` shoots at, in the colour of the side that defends it. */
function drawNet({ cells, look, layout }: PitchStage, attacker: Seat): void {
  const { grass, field } = layout;
  const goal = layout.rectOf(goalAttackedBy(attacker));
  const depth = Math.max(2, field.x - grass.x - 1);
  const x = attacker === 1 ? field.x + field.width : field.x - depth;
  const fg = ofSeat(ON_GRASS.shirts, otherSeat(attacker));
  cells.fill({ x, y: goal.y, width: depth, height: goal.height }, look.ascii ? "#" : "▒", { fg });
  if (layout.zoneHeight >= 4 && look.colorDepth >= 8) {
    const box = { ...goal, x: attacker === 1 ? goal.x : goal.x - 1, width: goal.width + 1 };
    cells.clip(field, () =>
      drawBox(cells, box, look.ascii ? BORDERS.ascii : BORDERS.single, { fg: look.palette.chalk }),
    );
  }
  // In a low zone the word shares a row with the players, so it goes where one covers it whole.
  const lowOffset = Math.floor((goal.width - 3) / 2) + (attacker === 1 ? -4 : 3);
  const offset = goal.height > 2 ? Math.floor((goal.width - 4) / 2) : lowOffset;
  cells.text(goal.x + offset, goal.y, "GOAL", { fg, bold: true });
}
