import type { MemoryScreen } from "@ballpark/platform/testing";

/** A cell's column and row, counted from 0. */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Cell {
  readonly text: string;
  /** `"default"`, an index into the 256-colour palette, or `"#rrggbb"`. */
  readonly fg: number | string;
  readonly bg: number | string;
  readonly inverse: boolean;
}

/** What a person would see. */
export abstract class View {
  /** The rows, without trailing blanks. */
  abstract readonly lines: readonly string[];
  /** What the program has asked to be told of. */
  abstract readonly modes: { readonly mouse: string; readonly marksPastes: boolean };

  abstract cell(place: Place): Cell;

  get text(): string {
    return this.lines.join("\n");
  }

  get isMidFrame(): boolean {
    return false;
  }

  /** Where some text first starts. The column is only right if no wide letter comes before it. */
  find(text: string): Place | undefined {
    for (const [y, line] of this.lines.entries()) {
      if (line.includes(text)) return { x: line.indexOf(text), y };
    }
    return undefined;
  }
}

const MOUSE = { off: "none", clicks: "vt200", drags: "drag", motion: "any" } as const;

/** The cells of a screen in memory while it is open, and otherwise what has been printed. */
export class CellView extends View {
  printed = "";
  readonly #screen: MemoryScreen;
  /** Reading the rows is slow, and a test asks for them far more often than they change. */
  #lines: readonly string[] | undefined;

  constructor(screen: MemoryScreen) {
    super();
    this.#screen = screen;
    screen.shown.listen(() => {
      this.#lines = undefined;
    });
  }

  get lines(): readonly string[] {
    if (!this.#screen.listener) return this.printed.split("\n");
    this.#lines ??= this.#screen.cells.lines().map((line) => line.trimEnd());
    return this.#lines;
  }

  get modes(): View["modes"] {
    return { mouse: MOUSE[this.#screen.tracking], marksPastes: true };
  }

  cell({ x, y }: Place): Cell {
    const cell = this.#screen.cells.cell(x, y);
    if (!cell) throw new RangeError(`There is no cell at ${x},${y}`);
    const { text, fg, bg, inverse = false } = cell;
    return { text: text || " ", fg: nameOf(fg), bg: nameOf(bg), inverse };
  }
}

function nameOf(color: number | undefined): string {
  return color === undefined ? "default" : `#${color.toString(16).padStart(6, "0")}`;
}
