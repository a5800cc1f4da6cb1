// What the side to act may do: its moves, and where a kick may land.

import { BORDERS, drawBox } from "@ballpark/ascii-renderer";
import {
  type Action,
  legalActions,
  sameZone,
  type Zone,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import { percent } from "@ballpark/play/format.ts";
import { directionOf } from "../words/directions.ts";
import { landings } from "../words/odds.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

export function drawChoices(stage: PitchStage): void {
  const { cells, look, layout, state, cursor } = stage;
  if (!cursor) return;
  const here = zoneOf(state, state.turn);
  if (!sameZone(cursor, here)) drawCursor(stage, cursor);

  for (const action of legalActions(state)) {
    const zone = action === "kick" ? here : zoneNamed(action);
    const direction = directionOf(here, zone);
    const label = direction
      ? `${look.ascii ? "" : direction.arrow}${direction.digit}`
      : kickLabel(stage);
    drawAction(
      stage,
      action,
      zone,
      look.ascii && direction ? `[${label}]` : label,
      sameZone(cursor, zone) && action !== "kick",
    );
  }
  for (const { to, chance, kind } of landings(state)) {
    const { x, y, width, height } = layout.rectOf(to);
    const inset = width > 13 || !stage.ratings ? 1 : 0;
    const taken = directionOf(here, to) ? (stage.ratings ? 8 : 3) : 0;
    const lands = width > 13 ? "lands " : "";
    const worded = (kind === "goal" || kind === "save" ? `${kind} ` : lands) + percent(chance);
    const text = worded.length <= width - 2 * inset - taken ? worded : percent(chance);
    const isGoal = kind === "goal";
    const right = x + width - inset;
    cells.text(right - text.length, y + height - 1, text, {
      fg: ON_GRASS.gold,
      bold: isGoal,
      inverse: isGoal,
    });
  }
}

/** In a narrow zone, the key gives way to the coach's word. */
function kickLabel({ kickKey, ratings, layout }: PitchStage): string {
  if (ratings && layout.zoneWidth < 13) return "kick";
  return `${kickKey?.length === 1 ? kickKey : "5"} kick`;
}

function drawAction(
  { cells, layout, ratings }: PitchStage,
  action: Action,
  zone: Zone,
  label: string,
  isPicked: boolean,
): void {
  const { x, y, height } = layout.rectOf(zone);
  const row = y + height - 1;
  const left = x + (layout.zoneWidth > 13 ? 1 : 0);
  const end = cells.text(left, row, label, {
    fg: isPicked ? ON_GRASS.gold : ON_GRASS.white,
    bold: true,
    inverse: isPicked,
  });
  const rating = ratings?.get(action);
  if (!rating) return;
  const gap = label.endsWith("]") ? 0 : 1;
  cells.text(end + gap, row, rating, {
    fg: ON_GRASS[rating],
    bold: rating === "best",
    underline: rating === "best",
  });
}

function drawCursor({ cells, look, layout }: PitchStage, zone: Zone): void {
  const rect = layout.rectOf(zone);
  const style = { fg: ON_GRASS.gold, bold: true };
  if (rect.height >= 4) {
    drawBox(cells, rect, look.ascii ? "++++=|" : BORDERS.heavy, style);
    return;
  }
  cells.fill({ ...rect, width: 1 }, "[", style);
  cells.fill({ ...rect, x: rect.x + rect.width - 1, width: 1 }, "]", style);
}
