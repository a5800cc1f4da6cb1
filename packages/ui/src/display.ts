import { CellBuffer } from "@ballpark/ascii-renderer";
import { Compositor } from "@ballpark/ink-canvas";
import type { Button, Control, Field, Screen } from "@ballpark/platform";
import type { Look } from "@ballpark/play";
import type { MouseTracking } from "@ballpark/terminal-io";

export interface DisplayOwner {
  look(): Look;
  targets(): { controls: readonly Control[]; buttons: readonly Button[] };
  /** Puts a draw off until the work at hand is done. */
  soon(draw: () => void): void;
  /** Gets what a canvas, or the layout of the text, throws. */
  fail(error: unknown): void;
}

/**
 * Lays Ink's text over the canvases, and hands the screen the cells. Ink never
 * writes to the terminal itself, since it would flicker and erase scrollback at full height.
 */
export class Display {
  readonly compositor: Compositor;
  readonly #screen: Screen;
  readonly #owner: DisplayOwner;
  #cells = new CellBuffer(0, 0);
  #layOut: (() => string) | undefined;
  #field: Field | undefined;
  #tracking: MouseTracking = "off";
  #isStale = false;
  #isHeld = false;

  constructor(screen: Screen, owner: DisplayOwner) {
    this.#screen = screen;
    this.#owner = owner;
    this.compositor = new Compositor({
      onChange: () => this.drawSoon(),
      onError: (error) => owner.fail(error),
    });
  }

  /** `layOut` gives Ink's frame. It is slow, so it is only called for a frame that is drawn. */
  setText(layOut: () => string): void {
    this.#layOut = layOut;
    this.drawSoon();
  }

  setField(field: Field | undefined): void {
    this.#field = field;
    this.drawSoon();
  }

  trackMouse(tracking: MouseTracking): void {
    this.#tracking = tracking;
    this.drawSoon();
  }

  /** While it is held, nothing is drawn. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (!isHeld && this.#isStale) this.drawSoon();
  }

  /** Draws now. While the link is busy the frame is skipped, and the latest is drawn when it is free. */
  readonly draw = (): void => {
    this.#isStale = this.#isHeld || !this.#screen.isReady;
    if (this.#isStale) return;
    const cells = this.#compose();
    // A canvas that failed may have closed the screen.
    if (!this.#screen.isReady) return;
    const { controls, buttons } = this.#owner.targets();
    this.#screen.trackMouse(trackingFor(controls, this.#tracking, this.#screen.isTouched));
    this.#screen.show(cells, this.#field, controls, buttons);
  };

  /** Draws the frame that is waiting, if one is. */
  readonly catchUp = (): void => {
    if (this.#isStale) this.draw();
  };

  /** Waits for the rest of React's commit, so that text and pictures change together. */
  drawSoon(): void {
    this.#isStale = true;
    if (!this.#isHeld) this.#owner.soon(this.catchUp);
  }

  #compose(): CellBuffer {
    const { width, height } = this.#screen.size;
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

function trackingFor(
  controls: readonly Control[],
  asked: MouseTracking,
  isTouched: boolean,
): MouseTracking {
  if (asked === "motion" || controls.length === 0) return asked;
  if (!isTouched && controls.some(({ hovers }) => hovers)) return "motion";
  return controls.some(({ slides }) => slides) ? "drags" : "clicks";
}
