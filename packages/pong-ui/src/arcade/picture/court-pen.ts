import type { CellBuffer, Color, Point, Rect } from "@ballpark/ascii-renderer";
import { PixelSurface } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import { WALL } from "./layout.ts";

/** Draws pixels at places in the court's own units. They show once they are flushed. */
export class CourtPen {
  /** The height of a pixel, in units. */
  readonly grain: number;
  readonly #surface: PixelSurface;
  readonly #place: Rect;

  constructor(place: Rect, { width, height }: Size, { pixelMode, colorDepth }: Look) {
    const view = { width, height: height + 2 * WALL };
    this.#surface = new PixelSurface(place.width, place.height, { pixelMode, colorDepth, view });
    this.#place = place;
    this.grain = this.#surface.pixelHeight;
  }

  box(x: number, y: number, width: number, height: number, color: Color): void {
    this.#surface.rect({ x, y: y + WALL, width, height }, color);
  }

  /** A box that fills whole columns, since a cell cannot show two colours and the background too. */
  bar(x: number, y: number, width: number, height: number, color: Color): void {
    const column = this.#surface.width / this.#place.width;
    const whole = (units: number): number => Math.round(units / column) * column;
    this.box(whole(x), y, Math.max(column, whole(width)), height, color);
  }

  /** A box that has the same number of rows of pixels wherever it is, and no more than its height. */
  strip(x: number, y: number, width: number, height: number, color: Color): void {
    const whole = Math.max(1, Math.floor(height / this.grain + 0.01)) * this.grain;
    this.box(x, y + (height - whole) / 2, width, whole, color);
  }

  dot({ x, y }: Point, color: Color): void {
    this.#surface.point({ x, y: y + WALL }, color);
  }

  disc({ x, y }: Point, radius: number, color: Color): void {
    this.#surface.disc({ x, y: y + WALL }, radius, color);
  }

  ring({ x, y }: Point, radius: number, color: Color): void {
    this.#surface.circle({ x, y: y + WALL }, radius, color);
  }

  /** The window's cell that a place falls in. */
  cellAt({ x, y }: Point): Point {
    const cell = this.#surface.cellAt({ x, y: y + WALL });
    return { x: this.#place.x + cell.x, y: this.#place.y + cell.y };
  }

  flush(cells: CellBuffer): void {
    this.#surface.drawInto(cells, this.#place.x, this.#place.y);
    this.#surface.clear();
  }
}
