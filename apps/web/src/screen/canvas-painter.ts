import { blend, type Cell, CellBuffer, changedCells, type Rect } from "@ballpark/ascii-renderer";
import type { Colors } from "@ballpark/platform";
import { hexOf } from "@ballpark/play";
import type { Size } from "@ballpark/plugin";
import { blocksOf } from "./blocks.ts";
import { drawLines } from "./lines.ts";

const FONTS = 'Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
/** The width of a letter in these fonts, as a share of their size. */
const ADVANCE = 0.6;
/** As a share of a cell's height. Any lower, and an underscore would be cut off. */
const BASELINE = 0.78;
const SHADES = "░▒▓";

/** Paints the cells that have changed. A cell is a whole number of the device's pixels, so none has a seam. */
export class CanvasPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #cell: Size;
  readonly #colors: Colors;
  readonly #shown: CellBuffer;
  readonly #blocks = new Map<string, readonly Rect[] | undefined>([[" ", []]]);

  /** Starts with a blank canvas of `size` cells. */
  constructor(canvas: HTMLCanvasElement, size: Size, cell: Size, colors: Colors) {
    canvas.width = size.width * cell.width;
    canvas.height = size.height * cell.height;
    this.#context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.#context.textAlign = "center";
    this.#context.fillStyle = hexOf(colors.background);
    this.#context.fillRect(0, 0, canvas.width, canvas.height);
    this.#cell = cell;
    this.#colors = colors;
    this.#shown = new CellBuffer(size.width, size.height);
    this.#shown.clear(colors.background);
  }

  /** Returns whether anything had changed. */
  paint(frame: CellBuffer): boolean {
    const changed = changedCells(frame, this.#shown);
    for (const { x, y, width } of changed) {
      const { width: across, height } = this.#cell;
      const box = { x: x * across, y: y * height, width: width * across, height };
      this.#paintCell(frame.cell(x, y) as Cell, box);
    }
    this.#shown.copy(0, 0, frame);
    return changed.length > 0;
  }

  #paintCell(cell: Cell, box: Rect): void {
    const context = this.#context;
    const { text, fg = this.#colors.text, bg = this.#colors.background } = cell;
    const [full, paper] = cell.inverse ? [bg, fg] : [fg, bg];
    const ink = cell.dim ? blend(paper, full, 0.5) : full;
    const shade = (SHADES.indexOf(text) + 1) / 4;
    context.fillStyle = hexOf(shade ? blend(paper, ink, shade) : paper);
    context.fillRect(box.x, box.y, box.width, box.height);

    if (!shade && !this.#blocks.has(text)) this.#blocks.set(text, blocksOf(text, this.#cell));
    const blocks = shade ? [] : this.#blocks.get(text);
    if (blocks?.length === 0 && !cell.underline && !cell.strikethrough) return;
    context.fillStyle = hexOf(ink);
    const thin = Math.ceil(box.height / 24);
    if (cell.underline) context.fillRect(box.x, box.y + box.height - 2 * thin, box.width, thin);
    if (cell.strikethrough) context.fillRect(box.x, box.y + (box.height >> 1), box.width, thin);
    if (!blocks) this.#drawClipped(cell, box, paper);
    else
      for (const { x, y, width, height } of blocks)
        context.fillRect(box.x + x, box.y + y, width, height);
  }

  /** Whatever spilt over would stay behind, since the next cell is not painted again. */
  #drawClipped({ text, bold, italic }: Cell, { x, y, width, height }: Rect, paper: number): void {
    const context = this.#context;
    context.save();
    context.translate(x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    if (/^[─-╿]$/.test(text)) drawLines(context, text, this.#cell, hexOf(paper));
    else {
      const face = `${italic ? "italic " : ""}${bold ? "bold " : ""}`;
      context.font = `${face}${this.#cell.width / ADVANCE}px ${FONTS}`;
      context.fillText(text, width / 2, Math.floor(height * BASELINE), width);
    }
    context.restore();
  }
}
