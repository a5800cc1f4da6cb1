import {
  type Cell,
  CellBuffer,
  type Color,
  type Rect,
  type Style,
  textWidth,
} from "@ballpark/ascii-renderer";
import type { Game } from "@ballpark/core";
import type { Look } from "./look.ts";
import { PluginError, shown } from "./plugin-error.ts";
import type { Frame, Presentation, Size } from "./presentation.ts";

/** A game that names no `size` may need up to this much. */
const USUAL_WINDOW: Size = { width: 80, height: 24 };

/** A frame, but for the parts that `draw` works on. */
export type FrameFacts<G extends Game = Game> = Omit<Frame<G>, "cells" | "target">;

/** A place in a picture that stands for an input. */
export interface InputTarget extends Rect {
  readonly input: string;
  readonly label?: string | undefined;
}

/** Cells that have the look's colours by default, and that note what is drawn outside them. */
class WatchedCells extends CellBuffer {
  /** The size that would hold all that was drawn. */
  needed: Size = { width: 0, height: 0 };
  /** The first place that was drawn on outside. */
  stray: string | undefined;
  #palette: Look["palette"] | undefined;
  #clips = 0;

  begin({ palette }: Look): void {
    this.#palette = palette;
    this.needed = { width: this.width, height: this.height };
    this.stray = undefined;
    this.clear();
  }

  override clear(bg: Color | undefined = this.#palette?.background): void {
    super.clear(bg);
  }

  override text(x: number, y: number, text: string, style?: Style): number {
    const line = String(text);
    const end = super.text(x, y, line, this.#inked(style));
    if (!this.#holds(x, y) || end > this.width) {
      // Blanks that fall outside lose nothing.
      const indent = line.length - line.trimStart().length;
      this.note({ x: x + indent, y, width: textWidth(line.trim()), height: 1 });
    }
    return end;
  }

  override fill(rect: Rect, char?: string, style?: Style): void {
    super.fill(rect, char, this.#inked(style));
    this.note(rect);
  }

  override copy(x: number, y: number, source: CellBuffer): void {
    super.copy(x, y, source);
    this.note({ x, y, width: source.width, height: source.height });
  }

  override overlay(x: number, y: number, source: CellBuffer): void {
    super.overlay(x, y, source);
    this.note({ x, y, width: source.width, height: source.height });
  }

  /** `drawPixel` looks before it draws, so this is all that shows of a pixel outside. */
  override cell(x: number, y: number): Cell | undefined {
    this.note({ x, y, width: 1, height: 1 });
    return super.cell(x, y);
  }

  override clip(rect: Rect, draw: () => void): void {
    this.#clips++;
    try {
      super.clip(rect, draw);
    } finally {
      this.#clips--;
    }
  }

  #inked(style: Style = {}): Style {
    return style.fg === undefined ? { ...style, fg: this.#palette?.text } : style;
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  note({ x, y, width, height }: Rect): void {
    if (this.#clips > 0 || width < 1 || height < 1) return;
    const [right, bottom] = [Math.floor(x) + Math.floor(width), Math.floor(y) + Math.floor(height)];
    if (this.#holds(x, y) && this.#holds(right - 1, bottom - 1)) return;
    this.stray ??= this.#holds(x, y) ? `${right - 1},${bottom - 1}` : `${x},${y}`;
    // What is centred, or kept to the far edge, sticks out at the near one when there is no room.
    const [left, top] = [Math.min(0, Math.floor(x)), Math.min(0, Math.floor(y))];
    this.needed = {
      width: Math.max(this.needed.width, Math.max(this.width, right) - left),
      height: Math.max(this.needed.height, Math.max(this.height, bottom) - top),
    };
  }
}

/** Runs a plug-in's `draw`, frame after frame, and sees that it keeps within its cells. */
export class Picture<G extends Game = Game> {
  /** Those of the last frame, as far as they show. */
  targets: readonly InputTarget[] = [];
  readonly #plugin: Presentation<G>;
  readonly #source: string;
  #cells = new WatchedCells(0, 0);

  /** `source` names the module in errors. */
  constructor(plugin: Presentation<G>, source: string) {
    this.#plugin = plugin;
    this.#source = source;
  }

  /**
   * Gives the drawn cells, or the size that they need if `room` is too small. Throws a
   * {@link PluginError} if the picture would stray outside them in an ordinary window too.
   */
  draw(room: Size, frame: FrameFacts<G>): { cells: CellBuffer } | { needs: Size } {
    const { size, fullWindow } = this.#plugin;
    const { width, height } = size ?? room;
    if (width > room.width || height > room.height) return { needs: { width, height } };
    if (this.#cells.width !== width || this.#cells.height !== height)
      this.#cells = new WatchedCells(width, height);
    const cells = this.#drawOn(this.#cells, frame);
    if (cells.stray === undefined || fullWindow) return { cells };

    const roomy = new WatchedCells(
      Math.max(width, USUAL_WINDOW.width),
      Math.max(height, USUAL_WINDOW.height),
    );
    if (!size && this.#drawOn(roomy, frame).stray === undefined) return { needs: cells.needed };
    throw new PluginError(
      this.#source,
      `draw went out of bounds: ${cells.stray} is outside its ${width} x ${height} cells. Keep within them, name a larger size, or use cells.clip`,
    );
  }

  /** Draws straight on any cells, and cuts off what sticks out. */
  drawInto(cells: CellBuffer, frame: FrameFacts<G>): void {
    const targets: InputTarget[] = [];
    const target: Frame["target"] = (rect, input, label) => {
      const problem = whyNoTarget(rect, input, label);
      if (problem) throw new TypeError(problem);
      const visible = cells.visible(rect);
      if (visible) targets.push({ input, label, ...visible });
      if (cells instanceof WatchedCells) cells.note(rect);
    };
    this.#plugin.draw({ cells, target, ...frame });
    this.targets = targets;
  }

  #drawOn(cells: WatchedCells, frame: FrameFacts<G>): WatchedCells {
    cells.begin(frame.look);
    this.drawInto(cells, frame);
    return cells;
  }
}

function whyNoTarget(rect: Rect | undefined, input: unknown, label: unknown): string | undefined {
  const { x, y, width = -1, height = -1 } = rect ?? {};
  if (![x, y, width, height].every(Number.isFinite) || width < 0 || height < 0)
    return `target needs { x, y, width, height } in cells, not ${shown(rect)}`;
  if (typeof input !== "string") return `target needs an input as text, not ${shown(input)}`;
  if (typeof (label ?? "") !== "string") return `target needs a label as text, not ${shown(label)}`;
  return undefined;
}
