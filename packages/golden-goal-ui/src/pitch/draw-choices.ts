// What the side to act may do: each action's key, the coach's word on it, and the one that is picked.
import { BORDERS, drawBox } from "@ballpark/ascii-renderer";
import {
  type Action,
  legalActions,
  type Position,
  sameZone,
  ZONES,
  type Zone,
  zoneName,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import { chanceToScore, directionOf, zoneInWords } from "@ballpark/golden-goal-coach";
import { percent } from "@ballpark/play";
import type { InputTarget } from "@ballpark/plugin/host";
import { type Labels, labelInset, labelSpot, widestLabel } from "./labels.ts";
import type { PitchLayout } from "./pitch-layout.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

/** Each zone stands for the move there, and the player's own for the kick. Its label says what is there. */
export function zoneTargets(position: Position, layout: PitchLayout): InputTarget[] {
  const here = zoneOf(position, position.turn);
  return ZONES.map((zone) => ({
    ...layout.rectOf(zone),
    input: sameZone(zone, here) ? "kick" : zoneName(zone),
    label: zoneInWords(position, zone, layout.heading),
  }));
}

/** The zone of the picked action, or else the player's own. */
export function pickedZone(position: Position, picked: Action | undefined): Zone {
  return picked && picked !== "kick" ? zoneNamed(picked) : zoneOf(position, position.turn);
}

export function drawChoices(stage: PitchStage, labels: Labels): void {
  const { look, layout, state, cursor, isTouched, isKickPlayed = true } = stage;
  if (!cursor) return;
  const here = zoneOf(state, state.turn);
  if (!sameZone(cursor, here)) drawCursor(stage, labels, cursor);

  for (const action of legalActions(state)) {
    const zone = action === "kick" ? here : zoneNamed(action);
    const direction = directionOf(here, zone, layout.heading);
    if (!direction) drawAction(stage, labels, action, zone, kickLabel(stage), isKickPlayed);
    else {
      const key = look.ascii
        ? `[${direction.digit}]`
        : direction.arrow + (isTouched ? "" : direction.digit);
      drawAction(stage, labels, action, zone, key, sameZone(cursor, zone));
    }
  }
}

/** The badge lies in the player's own zone, where a press kicks. In the goal, a press would dribble. */
function kickLabel({ state, kickKey, isTouched, ratings, layout }: PitchStage): string {
  const key =
    isTouched || widestLabel(layout) < 11 ? "" : `${kickKey?.length === 1 ? kickKey : "5"} `;
  if (ratings) return `${key}kick`;
  const text = `${key}kick ${percent(chanceToScore(state))}`;
  return text.length + 4 <= layout.zoneWidth ? ` ${text} ` : text;
}

function drawAction(
  { cells, layout, ratings }: PitchStage,
  labels: Labels,
  action: Action,
  zone: Zone,
  key: string,
  isPicked: boolean,
): void {
  const rating = ratings?.get(action);
  const text = rating ? `${key}${key.endsWith("]") ? "" : " "}${rating}` : key;
  const spot = labelSpot(layout, zone, "bottom", text.length);
  labels.write(text, {}, [spot]);
  const fg = action === "kick" ? ON_GRASS.kick : isPicked ? ON_GRASS.gold : ON_GRASS.white;
  cells.text(spot.x, spot.y, key, { fg, bold: true, inverse: isPicked });
  if (!rating) return;
  cells.text(spot.x + text.length - rating.length, spot.y, rating, {
    fg: ON_GRASS[rating],
    bold: rating === "best",
    underline: rating === "best",
  });
}

/** Where labels need the first and the last row, it is a pair of brackets instead of a frame. */
function drawCursor({ cells, look, layout }: PitchStage, labels: Labels, zone: Zone): void {
  const rect = layout.rectOf(zone);
  const style = { fg: ON_GRASS.gold, bold: true };
  const border = !look.ascii ? BORDERS.heavy : rect.height > 2 ? "++++=|" : "[][]=|";
  const arm = labelInset(layout) > 0 ? rect.width : rect.height > 2 ? 2 : 1;
  for (const x of [rect.x, rect.x + rect.width - arm])
    cells.clip({ ...rect, x, width: arm }, () => drawBox(cells, rect, border, style));
  for (const x of [rect.x, rect.x + rect.width - 1]) labels.keepClear({ ...rect, x, width: 1 });
}
