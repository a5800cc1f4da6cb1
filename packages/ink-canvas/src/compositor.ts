import type { CellBuffer, Color, Rect } from "@ballpark/ascii-renderer";
import type { DOMElement } from "ink";
import { type Context, createContext } from "react";
import { parseInkText, type Run } from "./ink-text.ts";
import { byDrawingOrder, type Place, placeOf } from "./layout.ts";
import type { CanvasImage } from "./picture.ts";

/** Whom a {@link Compositor} tells. */
export interface CompositorOptions {
  /** A canvas has come, gone or changed, so it is time to compose again. */
  readonly onChange: () => void;
  /** Gets what a canvas's `draw` throws. That canvas is left out until React renders it again. */
  readonly onError: (error: unknown) => void;
}

/**
 * For an app that keeps Ink away from the terminal and paints the whole window itself: puts Ink's
 * text and the canvases into one buffer. Hand it to the canvases through {@link CompositorContext}.
 */
export class Compositor {
  readonly #options: CompositorOptions;
  readonly #canvases = new Map<CanvasImage, DOMElement>();
  #placed: { picture: CanvasImage; place: Place }[] | undefined;
  #text: Run[] = [];

  /** Makes one with no text and no canvas. */
  constructor(options: CompositorOptions) {
    this.#options = options;
  }

  /** Takes a whole frame, as Ink writes it in debug mode. */
  setText(frame: string): void {
    this.#text = parseInkText(frame);
    this.#placed = undefined;
  }

  /**
   * Clears `cells`, draws every canvas afresh, and lays the text over them. The colours stand in for
   * the terminal's own. A canvas shows through spaces that have no background.
   */
  compose(cells: CellBuffer, { fg, bg }: { fg?: Color; bg?: Color } = {}): void {
    cells.clear(bg);
    this.#placed ??= this.#place();
    for (const [index, { picture, place }] of this.#placed.entries()) {
      try {
        // The usual backdrop needs no buffer of its own.
        if (index === 0 && fills(place, cells)) picture.draw(cells);
        else {
          picture.isStale = true;
          picture.update(place.width, place.height, bg);
          within(cells, place.clips, () => cells.copy(place.x, place.y, picture.cells));
        }
      } catch (error) {
        this.remove(picture);
        this.#options.onError(error);
      }
    }
    for (const { x, y, text, style } of this.#text)
      cells.text(x, y, text, { ...style, fg: style.fg ?? fg, bg: style.bg ?? bg });
  }

  /** @internal */
  add(picture: CanvasImage, node: DOMElement): void {
    this.#canvases.set(picture, node);
    this.#placed = undefined;
    this.repaint();
  }

  /** @internal */
  remove(picture: CanvasImage): void {
    this.#canvases.delete(picture);
    this.#placed = undefined;
    this.repaint();
  }

  /** @internal */
  repaint(): void {
    this.#options.onChange();
  }

  #place(): { picture: CanvasImage; place: Place }[] {
    return [...this.#canvases]
      .sort(([, a], [, b]) => byDrawingOrder(a, b))
      .flatMap(([picture, node]) => {
        const place = placeOf(node);
        return place ? [{ picture, place }] : [];
      });
  }
}

/** Canvases below this leave all painting to its {@link Compositor}. */
export const CompositorContext: Context<Compositor | undefined> = createContext<
  Compositor | undefined
>(undefined);

function fills({ x, y, width, height, clips }: Place, cells: CellBuffer): boolean {
  return x === 0 && y === 0 && width === cells.width && height === cells.height && !clips.length;
}

function within(cells: CellBuffer, [clip, ...others]: readonly Rect[], draw: () => void): void {
  if (clip) cells.clip(clip, () => within(cells, others, draw));
  else draw();
}
