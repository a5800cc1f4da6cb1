import type { Point, Rect } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { isNarrow, isUpright, type Look } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import type { PongConfig } from "@ballpark/pong";

const HEADER_ROWS = 3;

/** A terminal that is wide enough has a court of its own shape, however tall (P1). */
export function standsUpright(window: Size, { isPage }: Look): boolean {
  return isNarrow(window) || (isPage === true && isUpright(window));
}

/**
 * Where a court goes in a window. Lying, it is centred, shrunk if it does not fit, and in a page enlarged.
 * Upright, it fills the window, with its ceiling on the left and the viewer's paddle at the bottom.
 */
export class Viewport {
  readonly isUpright: boolean;
  readonly isEnlarged: boolean;
  /** The whole picture, with header and borders. */
  readonly frame: Rect;
  /** The part that the ball flies in. */
  readonly inside: Rect;
  /** The window's column or row at which each of the court's axes starts, and its cells to one of the court's. */
  readonly #along: { readonly start: number; readonly scale: number };
  readonly #across: { readonly start: number; readonly scale: number };

  constructor(court: PongConfig, window: Size, look: Look, viewer: Seat = 1) {
    this.isUpright = standsUpright(window, look);
    const room = Math.min(window.width / court.width, window.height / court.height);
    this.isEnlarged = look.isPage === true && room > 1;
    const zoom = this.isUpright ? Infinity : this.isEnlarged ? room : 1;
    const width = Math.min(Math.round(court.width * zoom), window.width);
    const height = Math.min(Math.round(court.height * zoom), window.height);
    const x = Math.floor((window.width - width) / 2);
    const y = Math.floor((window.height - height) / 2);
    this.frame = { x, y, width, height };
    const [columns, rows] = [width - 2, height - HEADER_ROWS - 1];
    this.inside = { x: x + 1, y: y + HEADER_ROWS, width: columns, height: rows };

    const [length, breadth] = [court.width - 2, court.height - HEADER_ROWS - 1];
    const { x: left, y: top } = this.inside;
    if (this.isUpright) {
      const scale = rows / length;
      this.#along = viewer === 1 ? { start: top, scale } : { start: top + rows, scale: -scale };
      this.#across = { start: left, scale: columns / breadth };
    } else {
      this.#along = { start: left, scale: columns / length };
      this.#across = { start: top, scale: rows / breadth };
    }
  }

  /** The window's column and row for a place in the court, with their fractions. */
  at(x: number, y: number): Point {
    const along = this.#along.start + (x - 1) * this.#along.scale;
    const across = this.#across.start + (y - HEADER_ROWS) * this.#across.scale;
    return this.isUpright ? { x: across, y: along } : { x: along, y: across };
  }

  /** A direction in the court, as it points in the window. */
  turn(x: number, y: number): Point {
    return this.isUpright ? { x: y, y: x * Math.sign(this.#along.scale) } : { x, y };
  }

  /** The court's row under a cell of the window. */
  courtRow({ x, y }: Point): number {
    const { start, scale } = this.#across;
    return Math.floor(HEADER_ROWS + ((this.isUpright ? x : y) + 0.5 - start) / scale);
  }

  /** The cells that show a rectangle of the court; at least one. */
  rect(x: number, y: number, width: number, height: number): Rect {
    // What is one cell thick stays so, and what is longer keeps its ends when it is enlarged.
    const inset = (cells: number, scale: number): number =>
      cells === 1 ? 0.5 : 0.5 / Math.max(1, Math.abs(scale));
    const [dx, dy] = [inset(width, this.#along.scale), inset(height, this.#across.scale)];
    const [from, to] = [this.at(x + dx, y + dy), this.at(x + width - dx, y + height - dy)];
    const [left, right] = [Math.floor(from.x), Math.floor(to.x)];
    const [top, bottom] = [Math.floor(Math.min(from.y, to.y)), Math.floor(Math.max(from.y, to.y))];
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }
}
