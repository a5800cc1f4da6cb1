import type { Rect } from "@ballpark/ascii-renderer";
import type { Size } from "@ballpark/plugin";
import type { ArcadeState } from "@ballpark/pong";

/** In less, the ball is a speck and a stage's card does not fit. */
export const SMALLEST: Size = { width: 60, height: 17 };
/** The thickness of floor and ceiling, in the court's units. */
export const WALL = 1;

/** The largest first: the size of the digits, the rows that they take, and the window that they need. */
const PANELS = [
  { digits: 3, rows: 10, width: 220, height: 70 },
  { digits: 2, rows: 7, width: 160, height: 47 },
  { digits: 1, rows: 3, width: 76, height: 23 },
];
const PLAIN_PANEL = { digits: 0, rows: 2 };

/** Where things go in a window: the panel of scores, and under it the court, as large as fits. */
export interface Layout {
  readonly panel: Rect;
  readonly digits: number;
  /** With floor and ceiling. */
  readonly court: Rect;
  /** Columns to a unit of the court. */
  readonly zoom: number;
}

export function layOut(window: Size, court: ArcadeState["court"], isAscii: boolean): Layout {
  const fitting = PANELS.find(
    ({ width, height }) => window.width >= width && window.height >= height,
  );
  const { digits, rows } = !fitting || (isAscii && fitting.digits < 2) ? PLAIN_PANEL : fitting;
  const tall = court.height + 2 * WALL;
  const room = Math.min(window.width / court.width, (2 * (window.height - rows)) / tall);
  const width = Math.max(1, Math.floor(court.width * room));
  const zoom = width / court.width;
  const height = Math.ceil((tall * zoom) / 2);
  const y = Math.floor((window.height - rows - height) / 2);
  const centred = (width: number): number => Math.floor((window.width - width) / 2);
  const panelWidth = Math.min(window.width, Math.max(width, digits * 76, SMALLEST.width));
  return {
    panel: { x: centred(panelWidth), y, width: panelWidth, height: rows },
    digits,
    court: { x: centred(width), y: y + rows, width, height },
    zoom,
  };
}

/** The court's height under a row of the window, to a whole unit. */
export function courtRow({ court, zoom }: Layout, windowY: number): number {
  return Math.floor((2 * (windowY + 0.5 - court.y)) / zoom - WALL);
}
