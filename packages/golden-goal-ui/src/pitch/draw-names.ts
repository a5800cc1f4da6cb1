// What the zones are called.
import { blend, type Point } from "@ballpark/ascii-renderer";
import { ofSeat } from "@ballpark/core";
import { goalAttackedBy, legalActions, ZONES, type Zone, zoneName } from "@ballpark/golden-goal";
import { type Labels, labelSpot, middleSpots } from "./labels.ts";
import type { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

export function drawGoalNames({ layout, state, cursor }: PitchStage, labels: Labels): void {
  for (const attacker of [1, 2] as const) {
    const goal = goalAttackedBy(attacker);
    const fg = ofSeat(ON_GRASS.shirts, attacker === 1 ? 2 : 1);
    // The odds of a kick stand there.
    if (cursor && attacker === state.turn && legalActions(state).includes("kick")) continue;
    labels.write("GOAL", { fg, bold: true }, middleSpots(layout, goal, 4));
  }
}

export function drawCoordinates({ layout, look }: PitchStage, labels: Labels): void {
  const { chalk } = look.palette;
  const fg =
    look.colorDepth < 8 ? chalk : blend(chalk, ON_GRASS.white, look.colorDepth === 8 ? 0.5 : 0.15);
  for (const zone of ZONES)
    labels.write(zoneName(zone), { fg, dim: look.colorDepth === 1 }, spotsFor(layout, zone));
}

/** In a low zone a player may stand on the name, which then takes the row below. */
function spotsFor(layout: PitchLayout, zone: Zone): Point[] {
  const { x, y, height } = layout.rectOf(zone);
  if (height > 2) return [labelSpot(layout, zone, "top", 3)];
  return [y, y + 1].map((row) => ({ x: x + 1, y: row }));
}
