import type { Rect } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { goalAttackedBy, type Zone } from "@ballpark/golden-goal";
import { attackOf, type Heading, placeOf } from "@ballpark/golden-goal-coach";
import { isNarrow, isUpright, viewerSeat } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";

/** The scoreboard, one line of commentary, the prompt and the keys. */
const TEXT_ROWS = 4;
const MAX_COMMENTARY_ROWS = 6;

/** An upright pitch has the one person's goal at the bottom, or else Player 1's. */
export function headingIn(size: Size, people: readonly Seat[] = []): Heading {
  // In a narrow window, five zones do not fit side by side.
  if (!isUpright(size) && !isNarrow(size)) return "right";
  return viewerSeat(people, 1) === 1 ? "up" : "down";
}

/** Where everything on the Golden Goal screen goes, in a window of any size. */
export class PitchLayout {
  readonly heading: Heading;
  readonly isUpright: boolean;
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

  constructor({ width, height }: Size, people?: readonly Seat[]) {
    this.heading = headingIn({ width, height }, people);
    this.isUpright = this.heading !== "right";
    const [columns, rows] = this.isUpright ? [3, 5] : [5, 3];
    this.headerRows = this.isUpright || height >= 19 ? 2 : 1;
    // A row above the field and one below, where there is room.
    const touchlines = height >= 15 ? 2 : 0;
    const spare = height - TEXT_ROWS - touchlines - (this.headerRows - 1);
    const widest = Math.floor((width - (width >= 70 ? 8 : 4)) / columns);
    const inTallWindow =
      height >= 24 ? Math.min(MAX_COMMENTARY_ROWS - 1, Math.floor(height / 12)) : 0;
    // Under an upright pitch, most sentences take two rows.
    const forCommentary = this.isUpright ? 2 : inTallWindow;
    // Zones stay between square and about twice as wide as tall, given that cells are tall.
    this.zoneHeight = Math.max(
      2,
      Math.min(
        Math.floor((spare - forCommentary) / rows),
        Math.floor(widest / 2) + (this.isUpright ? 1 : 0),
      ),
    );
    this.zoneWidth = Math.max(11, Math.min(widest, Math.max(16, this.zoneHeight * 3)));
    const [fieldWidth, fieldHeight] = [this.zoneWidth * columns, this.zoneHeight * rows];
    this.commentaryRows = Math.min(MAX_COMMENTARY_ROWS, Math.max(1, 1 + spare - fieldHeight));

    const margin = Math.min(Math.floor((width - fieldWidth) / 2), Math.max(5, this.zoneHeight));
    const grassHeight = fieldHeight + touchlines;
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
    this.field = { x, y: y + touchlines / 2, width: fieldWidth, height: fieldHeight };
  }

  rectOf(zone: Zone): Rect {
    const [x, y] = placeOf(zone, this.heading);
    const { field, zoneWidth: width, zoneHeight: height } = this;
    return { x: field.x + x * width, y: field.y + y * height, width, height };
  }

  /** The net behind the goal that `attacker` shoots at. */
  netOf(attacker: Seat): Rect {
    const { grass, field } = this;
    const goal = this.rectOf(goalAttackedBy(attacker));
    const way = attackOf(attacker, this.heading);
    if (this.isUpright)
      return { ...goal, y: way === "up" ? goal.y - 1 : goal.y + goal.height, height: 1 };
    const width = Math.max(2, field.x - grass.x - 1);
    return { ...goal, x: way === "right" ? goal.x + goal.width : goal.x - width, width };
  }
}
