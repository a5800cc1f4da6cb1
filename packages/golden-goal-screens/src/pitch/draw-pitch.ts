import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play/look/look.ts";
import { drawChoices } from "./draw-choices.ts";
import { drawField } from "./draw-field.ts";
import { drawPieces } from "./draw-pieces.ts";
import { PitchLayout } from "./pitch-layout.ts";
import type { PitchScene } from "./pitch-scene.ts";

export function drawPitch(cells: CellBuffer, scene: PitchScene, look: Look): void {
  const stage = { ...scene, cells, look, layout: new PitchLayout(cells) };
  drawField(stage);
  drawChoices(stage);
  cells.clip(stage.layout.grass, () => drawPieces(stage));
}
