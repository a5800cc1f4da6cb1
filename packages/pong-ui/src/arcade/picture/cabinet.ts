import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import { CourtPen } from "./court-pen.ts";
import { drawCard } from "./draw-card.ts";
import { drawBall, drawCourt } from "./draw-court.ts";
import { drawNews } from "./draw-news.ts";
import { drawPanel } from "./draw-panel.ts";
import { drawSingularity } from "./draw-singularity.ts";
import { drawSparks } from "./draw-sparks.ts";
import { type Layout, layOut } from "./layout.ts";
import type { Scene } from "./scene.ts";

/** The whole picture of a run. It keeps its layout and its pixels from one frame to the next. */
export class Cabinet {
  #fitted: { readonly key: string; readonly layout: Layout; readonly pen: CourtPen } | undefined;

  /** The ball comes last, so nothing ever hides it. */
  draw(cells: CellBuffer, scene: Scene, look: Look): void {
    const window = { width: cells.width, height: cells.height - (scene.spareRows ?? 0) };
    const key = `${window.width} ${window.height} ${look.pixelMode} ${look.colorDepth}`;
    if (this.#fitted?.key !== key) {
      const layout = layOut(window, scene.state.court, look.ascii);
      this.#fitted = { key, layout, pen: new CourtPen(layout, scene.state.court, look) };
    }
    const { layout, pen } = this.#fitted;
    const drawing = { ...scene, cells, look, layout, pen };
    cells.clip({ x: 0, y: 0, ...window }, () => {
      drawPanel(drawing);
      drawSingularity(drawing);
      drawSparks(drawing);
      drawCourt(drawing);
      pen.flush(cells);
      if (!scene.isCovered) {
        drawCard(drawing);
        drawNews(drawing);
      }
      drawBall(drawing);
    });
  }
}
