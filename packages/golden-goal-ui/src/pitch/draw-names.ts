// What the zones are called.
import { blend, type Point } from "@ballpark/ascii-renderer";
import { ofSeat, otherSeat, type Seat } from "@ballpark/core";
import { goalAttackedBy, ZONES, type Zone, zoneName } from "@ballpark/golden-goal";
import { viewerSeat } from "@ballpark/play";
import { type Labels, labelSpot, middleSpots } from "./labels.ts";
import type { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

/** A player is told which goal to attack and which is theirs. To anyone else, both are goals. */
export function drawGoalNames({ layout, state, people = [] }: PitchStage, labels: Labels): void {
  const viewer = people.length > 0 ? viewerSeat(people, state.turn) : undefined;
  for (const attacker of [1, 2] as const) {
    const text = viewer === otherSeat(attacker) ? "yours" : "GOAL";
    const fg = viewer === attacker ? ON_GRASS.gold : ofSeat(ON_GRASS.shirts, otherSeat(attacker));
    labels.write(text, { fg, bold: true }, goalSpots(layout, attacker, text.length));
  }
}

/** An upright net has room for a word. Else it goes into the zone, as near the middle as it can. */
function goalSpots(layout: PitchLayout, attacker: Seat, length: number): Point[] {
  const { x, y, width } = layout.netOf(attacker);
  if (layout.isUpright) return [{ x: x + Math.floor((width - length) / 2), y }];
  const goal = goalAttackedBy(attacker);
  const middle = middleSpots(layout, goal, length);
  const below = layout.zoneHeight > 3 ? middle.map((spot) => ({ ...spot, y: spot.y + 1 })) : [];
  return [...middle, ...below, labelSpot(layout, goal, "bottom", length)];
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
