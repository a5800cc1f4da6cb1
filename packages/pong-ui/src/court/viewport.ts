import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import type { PongConfig } from "@ballpark/pong";

const HEADER_ROWS = 3;

/** Where a court goes in a window: centred if it fits, and drawn to scale if it does not. */
export class Viewport {
  /** The whole picture, with header and borders. */
  readonly frame: Rect;
  /** The part that the ball flies in. */
  readonly inside: Rect;
  readonly #scaleX: number;
  readonly #scaleY: number;

  constructor(court: PongConfig, window: Size) {
    const width = Math.min(court.width, window.width);
    const height = Math.min(court.height, window.height);
    const x = Math.floor((window.width - width) / 2);
    const y = Math.floor((window.height - height) / 2);
    this.frame = { x, y, width, height };
    this.inside = {
      x: x + 1,
      y: y + HEADER_ROWS,
      width: width - 2,
      height: height - HEADER_ROWS - 1,
    };
    this.#scaleX = this.inside.width / (court.width - 2);
    this.#scaleY = this.inside.height / (court.height - HEADER_ROWS - 1);
  }

  /** The window's column for a place in the court. */
  x(courtX: number): number {
    return this.inside.x + (courtX - 1) * this.#scaleX;
  }

  /** The window's row for a place in the court, with its fraction. */
  y(courtY: number): number {
    return this.inside.y + (courtY - HEADER_ROWS) * this.#scaleY;
  }

  /** The court's row under a row of the window. */
  courtRow(windowY: number): number {
    return Math.floor(HEADER_ROWS + (windowY + 0.5 - this.inside.y) / this.#scaleY);
  }

  /** The cells that show a rectangle of the court; at least one. */
  rect(x: number, y: number, width: number, height: number): Rect {
    const [left, top] = [Math.floor(this.x(x + 0.5)), Math.floor(this.y(y + 0.5))];
    const right = Math.floor(this.x(x + width - 0.5));
    const bottom = Math.floor(this.y(y + height - 0.5));
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }
}
