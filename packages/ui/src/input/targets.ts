import type { Point, Rect } from "@ballpark/ascii-renderer";
import type { Control } from "@ballpark/platform";

/** Something to click or tap. */
export interface TargetSpec {
  /** What a screen reader calls it. */
  readonly label: string;
  /** Gets the cell that was pressed, counted from the target's corner. */
  press(at: Point): void;
  /** Whether it is pressed again at each cell of a drag, as a slider is. */
  readonly slides?: boolean | undefined;
}

export interface PlacedTarget extends TargetSpec, Rect {}

interface Offer {
  /** A dialogue's targets hide those of what lies under it. */
  readonly layer: number;
  /** Asked once the frame is laid out. */
  place(): readonly PlacedTarget[];
}

/** What can be pressed on the screen in front. */
export class Targets {
  readonly #offers = new Set<Offer>();

  /** Returns a function that takes the offer back. */
  offer(offer: Offer): () => void {
    this.#offers.add(offer);
    return () => void this.#offers.delete(offer);
  }

  get controls(): Control[] {
    return this.#inFront().map(({ label, x, y, width, height }) => ({
      label,
      x,
      y,
      width,
      height,
    }));
  }

  /** Returns whether there was one at that cell. Of two that overlap, the later is pressed. */
  press({ x, y }: Point): boolean {
    const target = this.#inFront().findLast(
      (each) => x >= each.x && x < each.x + each.width && y >= each.y && y < each.y + each.height,
    );
    target?.press({ x: x - target.x, y: y - target.y });
    return target !== undefined;
  }

  #inFront(): PlacedTarget[] {
    const offers = [...this.#offers];
    const front = Math.max(...offers.map(({ layer }) => layer));
    return offers.flatMap((offer) => (offer.layer === front ? offer.place() : []));
  }
}
