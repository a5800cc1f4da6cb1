import type { Rect } from "@ballpark/ascii-renderer";
import { ZONES, type Zone } from "@ballpark/golden-goal";
import type { Size } from "@ballpark/plugin";

/** The scoreboard, one line of commentary, the prompt and the keys. */
const TEXT_ROWS = 4;
const MAX_COMMENTARY_ROWS = 6;

/** Where everything on the Golden Goal screen goes, in a window of any size. */
export class PitchLayout {
  /** The fifteen zones together. */
  readonly field: Rect;
  /** The field with its touchlines and nets. Text lines up with its sides. */
  readonly grass: Rect;
  readonly zoneWidth: number;
  readonly zoneHeight: number;
  readonly headerRows: number;
  readonly commentaryRows: number;
  /** The first row that is used. */
  readonly top: number;

  constructor({ width, height }: Size) {
    this.headerRows = height >= 19 ? 2 : 1;
    // A row above the field and one below, where there is room.
    const touchlines = height >= 15 ? 2 : 0;
    const spare = height - TEXT_ROWS - touchlines - (this.headerRows - 1);
    const widest = Math.floor((width - (width >= 70 ? 8 : 4)) / 5);
    const forCommentary =
      height >= 24 ? Math.min(MAX_COMMENTARY_ROWS - 1, Math.floor(height / 12)) : 0;
    // Zones stay between square and about twice as wide as tall, given that cells are tall.
    this.zoneHeight = Math.max(
      2,
      Math.min(Math.floor((spare - forCommentary) / 3), Math.floor(widest / 2)),
    );
    this.zoneWidth = Math.max(11, Math.min(widest, Math.max(16, this.zoneHeight * 3)));
    this.commentaryRows = Math.min(
      MAX_COMMENTARY_ROWS,
      Math.max(1, 1 + spare - this.zoneHeight * 3),
    );

    const fieldWidth = this.zoneWidth * 5;
    const margin = Math.min(Math.floor((width - fieldWidth) / 2), Math.max(5, this.zoneHeight));
    const grassHeight = this.zoneHeight * 3 + touchlines;
    this.top = Math.max(
      0,
      Math.floor((height - this.headerRows - grassHeight - this.commentaryRows - 2) / 2),
    );
    const x = Math.floor((width - fieldWidth) / 2);
    const y = this.top + this.headerRows;
    this.grass = {
      x: x - margin,
      y,
      width: Math.min(fieldWidth + 2 * margin + ((width - fieldWidth) % 2), width),
      height: grassHeight,
    };
    this.field = { x, y: y + touchlines / 2, width: fieldWidth, height: this.zoneHeight * 3 };
  }

  rectOf([x, y]: Zone): Rect {
    const { field, zoneWidth: width, zoneHeight: height } = this;
    return { x: field.x + x * width, y: field.y + y * height, width, height };
  }

  zoneAt(x: number, y: number): Zone | undefined {
    const column = Math.floor((x - this.field.x) / this.zoneWidth);
    const row = Math.floor((y - this.field.y) / this.zoneHeight);
    return ZONES.find((zone) => zone[0] === column && zone[1] === row);
  }
}
