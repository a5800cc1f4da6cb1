// Where a kick may land, and its chance of scoring.
import { percent } from "@ballpark/play/format.ts";
import type { Look } from "@ballpark/play/look/look.ts";
import { landings } from "../words/odds.ts";
import { type Labels, middleSpots } from "./labels.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

export function landingMark({ ascii }: Look): string {
  return ascii ? "x" : "×";
}

/** Only the goal has a figure, until the kick is picked. The row is never that of a move's label. */
export function drawOdds(stage: PitchStage, labels: Labels): void {
  const { look, layout, state, cursor, isKickPicked } = stage;
  if (!cursor) return;
  const mark = landingMark(look);
  for (const { to, chance, kind } of landings(state)) {
    const wordings =
      kind === "goal"
        ? [` goal ${percent(chance)} `]
        : kind === "save"
          ? ["guarded", "save"]
          : [...(isKickPicked ? [`${mark} ${percent(chance)}`] : []), mark];
    const style = { fg: ON_GRASS.kick, bold: true, inverse: kind === "goal" };
    wordings.some((text) => labels.write(text, style, middleSpots(layout, to, text.length)));
  }
}
