import { type CellBuffer, type Color, type ColorDepth, toAnsi } from "@ballpark/ascii-renderer";
import type { DOMElement } from "ink";
import { isRedrawnInPlace, pathTo, placeOf } from "./layout.ts";
import { marksFor } from "./marks.ts";
import type { CanvasImage } from "./picture.ts";
import { lookOf, oneCodeEach } from "./sgr.ts";
import { type Source, type Stream, Tap } from "./tap.ts";

/** A canvas in an ordinary Ink app, where it shares Ink's stream. */
export class InStream implements Source {
  left = 0;
  colorDepth: ColorDepth = 24;
  readonly #id: number;
  readonly #picture: CanvasImage;
  readonly #stream: Stream;
  readonly #onError: (error: unknown) => void;
  #background: Color | undefined;
  #tap: Tap | undefined;

  constructor(id: number, picture: CanvasImage, stream: Stream, onError: (error: unknown) => void) {
    this.#id = id;
    this.#picture = picture;
    this.#stream = stream;
    this.#onError = onError;
  }

  get cells(): CellBuffer {
    return this.#picture.cells;
  }

  /** Whether frames can be painted between Ink's. If not, the picture is a still. */
  isLive(area: DOMElement): boolean {
    return Boolean(this.#stream.isTTY) && isRedrawnInPlace(area);
  }

  /** What Ink is to put in the canvas's area. `sample` is text that Ink has coloured there. */
  textFor(area: DOMElement, sample: string): string {
    const place = placeOf(area);
    if (!place) return "";
    const { background, colorDepth } = lookOf(sample);
    if (background !== this.#background) this.#picture.isStale = true;
    this.#background = background;
    this.colorDepth = colorDepth;
    this.left = place.x;
    this.#update(place.width, place.height);
    if (!this.isLive(area)) return oneCodeEach(toAnsi(this.cells, { colorDepth }));

    this.#tap = Tap.on(this.#stream);
    this.#tap.add(this.#id, this);
    // Ink writes no row whose marks are as before.
    this.#tap.repaint();
    // A row that is wider than the window would wrap.
    const room = (pathTo(area)[0]?.yogaNode?.getComputedWidth() ?? 0) - place.x;
    return room > 0 ? marksFor(this.#id, Math.min(place.width, room), place.height) : "";
  }

  refresh(): void {
    this.#update(this.cells.width, this.cells.height);
  }

  repaint(): void {
    this.#tap?.repaint();
  }

  close(): void {
    this.#picture.isStale = false;
    this.#tap?.remove(this.#id);
    this.#tap = undefined;
  }

  #update(width: number, height: number): void {
    try {
      this.#picture.update(width, height, this.#background);
    } catch (error) {
      // React may be in the middle of a commit.
      void Promise.resolve(error).then(this.#onError);
    }
  }
}
