import type { CellBuffer, Color, Point, Rect } from "@ballpark/ascii-renderer";
import { PixelSurface } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import { type Layout, WALL } from "./layout.ts";

/** Draws pixels at places in the court's own units, whichever way up it is. They show once they are flushed. */
export class CourtPen {
  /** The size of a pixel from ceiling to floor, in units. */
  readonly grain: number;
  readonly #surface: PixelSurface;
  readonly #place: Rect;
  readonly #isUpright: boolean;
  /** The size of the court and of a cell from end to end, in units. */
  readonly #length: number;
  readonly #cell: number;

  constructor({ court: place, isUpright }: Layout, court: Size, { pixelMode, colorDepth }: Look) {
    this.#place = place;
    this.#isUpright = isUpright;
    const { x: width, y: height } = this.#turn(court.width, court.height + WALL);
    const view = { width, height };
    this.#surface = new PixelSurface(place.width, place.height, { pixelMode, colorDepth, view });
    this.grain = isUpright ? this.#surface.pixelWidth : this.#surface.pixelHeight;
    this.#length = court.width;
    this.#cell = court.width / (isUpright ? place.height : place.width);
  }

  box(x: number, y: number, width: number, height: number, color: Color): void {
    const rect = this.#isUpright
      ? { x: y + WALL, y: x, width: height, height: width }
      : { x, y: y + WALL, width, height };
    this.#surface.rect(rect, color);
  }

  /** A box that is whole cells thick, since a cell cannot show two colours and the background too. */
  bar(x: number, y: number, width: number, height: number, color: Color): void {
    const whole = (units: number): number => Math.round(units / this.#cell) * this.#cell;
    const start = Math.min(whole(x), this.#length - this.#cell);
    this.box(start, y, Math.max(this.#cell, whole(width)), height, color);
  }

  /** A box that is as many pixels thick wherever it is, and no more than its height. */
  strip(x: number, y: number, width: number, height: number, color: Color): void {
    const whole = Math.max(1, Math.floor(height / this.grain + 0.01)) * this.grain;
    this.box(x, y + (height - whole) / 2, width, whole, color);
  }

  dot({ x, y }: Point, color: Color): void {
    this.#surface.point(this.#turn(x, y), color);
  }

  disc({ x, y }: Point, radius: number, color: Color): void {
    this.#surface.disc(this.#turn(x, y), radius, color);
  }

  ring({ x, y }: Point, radius: number, color: Color): void {
    this.#surface.circle(this.#turn(x, y), radius, color);
  }

  /** The window's cell that a place falls in. */
  cellAt({ x, y }: Point): Point {
    const cell = this.#surface.cellAt(this.#turn(x, y));
    return { x: this.#place.x + cell.x, y: this.#place.y + cell.y };
  }

  /** The line of cells at a height of the court, from one place along it to just before another. */
  cellsAlong(y: number, fromX: number, toX: number): Rect {
    const [from, to] = [this.cellAt({ x: fromX, y }), this.cellAt({ x: toX, y })];
    return { ...from, width: Math.max(1, to.x - from.x), height: Math.max(1, to.y - from.y) };
  }

  flush(cells: CellBuffer): void {
    this.#surface.drawInto(cells, this.#place.x, this.#place.y);
    this.#surface.clear();
  }

  /** A place in the court, on the surface. */
  #turn(x: number, y: number): Point {
    return this.#isUpright ? { x: y + WALL, y: x } : { x, y: y + WALL };
  }
}
