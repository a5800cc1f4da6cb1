import type { Point, Rect } from "@ballpark/ascii-renderer";
import { isNarrow, isUpright } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import type { ArcadeState } from "@ballpark/pong";

/** In less, the ball is a speck and a stage's card does not fit. */
export const SMALLEST: Size = { width: 40, height: 17 };
/** The thickness of floor and ceiling, in the court's units. */
export const WALL = 1;

/** The largest first: the size of the digits, the rows that they take, and the window that they need. */
const PANELS = [
  { digits: 3, rows: 10, width: 220, height: 70 },
  { digits: 2, rows: 7, width: 160, height: 47 },
  { digits: 1, rows: 3, width: 76, height: 23 },
];
const PLAIN_PANEL = { digits: 0, rows: 2, width: 60 };
const NARROW_PANEL = { digits: 0, rows: 3 };

export function standsUpright(window: Size): boolean {
  return isNarrow(window) || isUpright(window);
}

/** Where things go in a window: the panel of scores, and under it the court, as large as fits. */
export interface Layout {
  readonly panel: Rect;
  readonly digits: number;
  /** With floor and ceiling. */
  readonly court: Rect;
  /** Columns to a unit of the court. */
  readonly zoom: number;
  /** Whether the court's ceiling is on the left, and the paddle at the bottom. */
  readonly isUpright: boolean;
}

export function layOut(window: Size, court: ArcadeState["court"], isAscii: boolean): Layout {
  const fitting = PANELS.find(
    ({ width, height }) => window.width >= width && window.height >= height,
  );
  const plain = isNarrow(window) ? NARROW_PANEL : PLAIN_PANEL;
  const { digits, rows: panelRows } = !fitting || (isAscii && fitting.digits < 2) ? plain : fitting;
  const isUpright = standsUpright(window);
  // An upright court has no ceiling for the banner, which gets a row above it.
  const rows = panelRows + (isUpright ? 1 : 0);
  const breadth = court.height + 2 * WALL;
  const [wide, tall] = isUpright ? [breadth, court.width] : [court.width, breadth];
  const room = Math.min(window.width / wide, (2 * (window.height - rows)) / tall);
  // From end to end it is a whole number of cells, so that the paddles can fill theirs.
  const cell = isUpright ? 2 : 1;
  const length = cell * Math.max(1, Math.floor((court.width * room) / cell));
  const zoom = length / court.width;
  const width = isUpright ? Math.min(window.width, Math.ceil(breadth * zoom)) : length;
  const height = Math.ceil((isUpright ? length : breadth * zoom) / 2);
  const y = Math.floor((window.height - rows - height) / 2);
  const centred = (width: number): number => Math.floor((window.width - width) / 2);
  const panelWidth = Math.min(window.width, Math.max(width, digits * 76, PLAIN_PANEL.width));
  return {
    panel: { x: centred(panelWidth), y, width: panelWidth, height: panelRows },
    digits,
    court: { x: centred(width), y: y + rows, width, height },
    zoom,
    isUpright,
  };
}

/** The court's height under a cell of the window, to a whole unit. */
export function courtRow({ court, zoom, isUpright }: Layout, { x, y }: Point): number {
  const columns = isUpright ? x + 0.5 - court.x : 2 * (y + 0.5 - court.y);
  return Math.floor(columns / zoom - WALL);
}
