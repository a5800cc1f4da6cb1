import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import { drawChoices } from "./draw-choices.ts";
import { drawField, roomOfLines } from "./draw-field.ts";
import { drawGoal } from "./draw-goal.ts";
import { drawCoordinates, drawGoalNames } from "./draw-names.ts";
import { drawOdds } from "./draw-odds.ts";
import { drawPieces, roomInMotion, roomOfPieces } from "./draw-pieces.ts";
import { Labels } from "./labels.ts";
import { PitchLayout } from "./pitch-layout.ts";
import type { Cheer, PitchScene, PitchStage } from "./pitch-scene.ts";

export function drawPitch(cells: CellBuffer, scene: PitchScene, look: Look): void {
  const cheer = cheerIn(scene, look);
  const stage = { ...scene, cheer, cells, look, layout: new PitchLayout(cells, scene.people) };
  drawField(stage);
  if (cheer) drawGoal(stage, cheer);
  else drawLabels(stage);
  cells.clip(stage.layout.grass, () => drawPieces(stage));
}

/** A match that a goal has ended shows the last moment of its celebration, and so does reduced motion. */
function cheerIn({ cheer, state: { result } }: PitchScene, look: Look): Cheer | undefined {
  if (cheer) return look.reducedMotion ? { ...cheer, progress: 1 } : cheer;
  if (result?.ending !== "goal" || result.winner === "draw") return undefined;
  return { seat: result.winner, progress: 1 };
}

function drawLabels(stage: PitchStage): void {
  const labels = new Labels(
    stage.cells,
    [...roomOfPieces(stage), ...roomOfLines(stage.layout)],
    roomInMotion(stage),
  );
  drawChoices(stage, labels);
  drawOdds(stage, labels);
  drawGoalNames(stage, labels);
  drawCoordinates(stage, labels);
}
