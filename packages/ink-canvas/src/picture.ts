import { CellBuffer, type Color } from "@ballpark/ascii-renderer";

/** Draws a frame on blank cells, which have the canvas's size. `ms` is the time since it was mounted. */
export type Draw = (cells: CellBuffer, ms: number) => void;

/** What one canvas shows, whoever puts it on the screen. */
export class CanvasImage {
  cells: CellBuffer = new CellBuffer(0, 0);
  /** Whether `cells` is behind. */
  isStale = true;
  draw: (cells: CellBuffer) => void = () => {};

  /** Brings `cells` up to date, at this size. */
  update(width: number, height: number, background: Color | undefined): void {
    if (width !== this.cells.width || height !== this.cells.height)
      this.cells = new CellBuffer(width, height);
    else if (!this.isStale) return;
    this.isStale = false;
    this.cells.clear(background);
    this.draw(this.cells);
  }
}
