// Where a kick may land, and its chance of scoring.
import { drawSprite, type Point } from "@ballpark/ascii-renderer";
import { landings } from "@ballpark/golden-goal-coach";
import type { Look } from "@ballpark/play";
import { percent } from "@ballpark/play";
import { hasCornerLabels, type Labels, middleSpots } from "./labels.ts";
import { ON_GRASS, type PitchStage } from "./pitch-scene.ts";

const ARMS = ["╲ ╱", "", "╱ ╲"];
const ASCII_ARMS = ["\\ /", "", "/ \\"];

export function landingMark({ ascii }: Look): string {
  return ascii ? "x" : "×";
}

/** Only the goal has a figure, until the kick is picked. The row is never that of a move's label. */
export function drawOdds(stage: PitchStage, labels: Labels): void {
  const { cells, look, layout, state, cursor, isKickPicked } = stage;
  if (!cursor) return;
  const mark = landingMark(look);
  for (const { to, chance, kind } of landings(state)) {
    const style = { fg: ON_GRASS.kick, bold: true };
    const sign = kind === "save" ? `${mark} save` : mark;
    const wordings =
      kind === "goal"
        ? [`${mark} scores ${percent(chance)}`, `${mark} ${percent(chance)}`]
        : [...(isKickPicked ? [`${sign} ${percent(chance)}`] : []), sign];
    // Beside the keeper, words are easier to read with some air, if there is room for it.
    const aired = kind === "save" ? wordings.flatMap((text) => [` ${text} `, text]) : wordings;
    const write = (text: string): Point | undefined =>
      labels.write(text, style, middleSpots(layout, to, text.length));
    const spot = aired.reduce<Point | undefined>((done, text) => done ?? write(text), undefined);
    // A large zone has room for arms on the mark.
    if (spot && kind !== "goal" && kind !== "save" && hasCornerLabels(layout)) {
      drawSprite(cells, spot.x - 1, spot.y - 1, look.ascii ? ASCII_ARMS : ARMS, style);
      labels.keepClear({ x: spot.x - 1, y: spot.y - 1, width: 3, height: 3 });
    }
  }
}
