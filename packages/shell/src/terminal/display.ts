import { CellBuffer, Painter } from "@ballpark/ascii-renderer";
import type { Look } from "@ballpark/play/look/look.ts";
import { parseInkText, type Run } from "./ink-text.ts";
import type { Terminal } from "./terminal.ts";

/** Draws a picture, such as a court or a pitch, on a blank window. */
export type Backdrop = (cells: CellBuffer) => void;

/** A frame this long may take several packets, so the terminal is asked to show it in one go. */
const SYNC_FROM_LENGTH = 1000;

/**
 * Lays Ink's text over a backdrop, and sends the terminal the cells that changed. Ink never
 * writes to the terminal itself, since it would flicker and erase scrollback at full height.
 */
export class Display {
  readonly #terminal: Terminal;
  readonly #soon: (draw: () => void) => void;
  readonly #onError: (error: unknown) => void;
  #look: Look;
  #painter: Painter;
  #cells = new CellBuffer(0, 0);
  #backdrop: Backdrop | undefined;
  #text: Run[] = [];
  #isStale = false;

  /** `soon` puts a draw off until the work at hand is done. `onError` gets what a backdrop throws. */
  constructor(
    terminal: Terminal,
    look: Look,
    soon: (draw: () => void) => void,
    onError: (error: unknown) => void,
  ) {
    this.#soon = soon;
    this.#onError = onError;
    this.#terminal = terminal;
    this.#look = look;
    this.#painter = new Painter(look);
    terminal.drained.listen(() => this.#isStale && this.draw());
    terminal.reset.listen(() => {
      this.#painter.forget();
      this.#drawSoon();
    });
  }

  setLook(look: Look): void {
    this.#look = look;
    this.#painter = new Painter(look);
    this.#drawSoon();
  }

  setBackdrop(backdrop: Backdrop | undefined): void {
    this.#backdrop = backdrop;
    this.#drawSoon();
  }

  setText(inkFrame: string): void {
    this.#text = parseInkText(inkFrame);
    this.#drawSoon();
  }

  /** Draws now. While the link is busy the frame is skipped, and the latest is drawn when it is free. */
  readonly draw = (): void => {
    this.#isStale = !this.#terminal.isReady;
    if (this.#isStale) return;
    const update = this.#painter.paint(this.#compose());
    // A backdrop that failed may have closed the terminal.
    if (!this.#terminal.isReady) return;
    if (update.length >= SYNC_FROM_LENGTH) this.#terminal.write(`\x1b[?2026h${update}\x1b[?2026l`);
    else if (update) this.#terminal.write(update);
  };

  /** Waits for the rest of React's commit, so that text and backdrop change together. */
  #drawSoon(): void {
    this.#isStale = true;
    this.#soon(() => this.#isStale && this.draw());
  }

  #compose(): CellBuffer {
    const { width, height } = this.#terminal.size;
    if (this.#cells.width !== width || this.#cells.height !== height) {
      this.#cells = new CellBuffer(width, height);
    }
    const { background, text: ink } = this.#look.palette;
    this.#cells.clear(background);
    try {
      this.#backdrop?.(this.#cells);
    } catch (error) {
      this.#backdrop = undefined;
      this.#onError(error);
    }
    for (const { x, y, text, style } of this.#text) {
      this.#cells.text(x, y, text, { ...style, fg: style.fg ?? ink, bg: style.bg ?? background });
    }
    return this.#cells;
  }
}
