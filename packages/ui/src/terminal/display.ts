import type { OutputOptions, Point } from "@ballpark/ascii-renderer";
import { CellBuffer, Painter } from "@ballpark/ascii-renderer";
import { Compositor } from "@ballpark/ink-canvas";
import type { Look } from "@ballpark/play/look/look.ts";
import type { Terminal } from "./terminal.ts";

/** A frame this long may take several packets, so the terminal is asked to show it in one go. */
const SYNC_FROM_LENGTH = 1000;

export interface DisplayOwner {
  look(): Look;
  /** Puts a draw off until the work at hand is done. */
  soon(draw: () => void): void;
  /** Gets what a canvas, or the layout of the text, throws. */
  fail(error: unknown): void;
}

/**
 * Lays Ink's text over the canvases, and sends the terminal the cells that changed. Ink never
 * writes to the terminal itself, since it would flicker and erase scrollback at full height.
 */
export class Display {
  readonly compositor: Compositor;
  readonly #terminal: Terminal;
  readonly #owner: DisplayOwner;
  #painter = new Painter();
  #cells = new CellBuffer(0, 0);
  #layOut: (() => string) | undefined;
  #caret: Point | undefined;
  #isCursorShown = false;
  #isStale = false;
  #isHeld = false;

  constructor(terminal: Terminal, owner: DisplayOwner) {
    this.#terminal = terminal;
    this.#owner = owner;
    this.compositor = new Compositor({
      onChange: () => this.#drawSoon(),
      onError: (error) => owner.fail(error),
    });
    terminal.drained.listen(() => this.#isStale && this.draw());
    terminal.reset.listen(() => {
      this.#painter.forget();
      this.#drawSoon();
    });
  }

  /** Draws everything anew, for what the terminal can show. */
  repaint(options: OutputOptions): void {
    this.#painter = new Painter({ ...options, scrolls: true });
    this.#drawSoon();
  }

  /** `layOut` gives Ink's frame. It is slow, so it is only called for a frame that is drawn. */
  setText(layOut: () => string): void {
    this.#layOut = layOut;
    this.#drawSoon();
  }

  /** Shows the terminal's own cursor where text is typed, which is where an input method opens its window. */
  setCaret(caret: Point | undefined): void {
    this.#caret = caret;
    this.#drawSoon();
  }

  /** While it is held, nothing is drawn. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (!isHeld && this.#isStale) this.#drawSoon();
  }

  /** Draws now. While the link is busy the frame is skipped, and the latest is drawn when it is free. */
  readonly draw = (): void => {
    this.#isStale = this.#isHeld || !this.#terminal.isReady;
    if (this.#isStale) return;
    const update = this.#withCursor(this.#painter.paint(this.#compose()));
    // A canvas that failed may have closed the terminal.
    if (!this.#terminal.isReady) return;
    if (update.length >= SYNC_FROM_LENGTH) this.#terminal.write(`\x1b[?2026h${update}\x1b[?2026l`);
    else if (update) this.#terminal.write(update);
  };

  /** Waits for the rest of React's commit, so that text and pictures change together. */
  #drawSoon(): void {
    this.#isStale = true;
    if (!this.#isHeld) this.#owner.soon(() => this.#isStale && this.draw());
  }

  #withCursor(update: string): string {
    const hide = this.#isCursorShown ? "\x1b[?25l" : "";
    const caret = this.#caret;
    this.#isCursorShown = caret !== undefined;
    if (!caret) return hide + update;
    this.#painter.forgetCursor();
    return `${hide}${update}\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h`;
  }

  #compose(): CellBuffer {
    const { width, height } = this.#terminal.size;
    if (this.#cells.width !== width || this.#cells.height !== height) {
      this.#cells = new CellBuffer(width, height);
    }
    const { background, text: ink } = this.#owner.look().palette;
    const layOut = this.#layOut;
    this.#layOut = undefined;
    try {
      if (layOut) this.compositor.setText(layOut());
    } catch (error) {
      this.#owner.fail(error);
    }
    this.compositor.compose(this.#cells, { fg: ink, bg: background });
    return this.#cells;
  }
}
