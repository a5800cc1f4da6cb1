import type { Point } from "@ballpark/ascii-renderer";
import type { Button, Control } from "@ballpark/platform";

/** Something to click or tap. */
export interface TargetSpec extends Pick<Control, "label" | "slides" | "types"> {
  /** Gets the cell that was pressed, counted from the target's corner. */
  press(at: Point): void;
}

export interface PlacedTarget extends TargetSpec, Control {}

/** A target in the cells, or a key in the bar beside them. */
export type Pressable = PlacedTarget | Button;

interface Offer {
  /** A dialogue's offers hide those of what lies under it. */
  readonly layer: number;
  /** Asked once the frame is laid out. */
  place(): readonly Pressable[];
}

/** What can be pressed on the screen in front, and since when. */
export class Targets {
  readonly #offers = new Set<Offer>();
  #shownSince = new Map<string, number>();

  /** Returns a function that takes the offer back. */
  offer(offer: Offer): () => void {
    this.#offers.add(offer);
    return () => void this.#offers.delete(offer);
  }

  /** Gives those of a frame that is about to be shown. */
  show(now: number): { controls: Control[]; buttons: Button[] } {
    const all = this.#inFront();
    this.#shownSince = new Map(all.map(idOf).map((id) => [id, this.#shownSince.get(id) ?? now]));
    return {
      controls: all.filter(isPlaced),
      buttons: all.filter((each): each is Button => !isPlaced(each)),
    };
  }

  /** Since when it has been shown at its place with its label. */
  shownSince(target: Control | Button): number {
    return this.#shownSince.get(idOf(target)) ?? Infinity;
  }

  /** Of two that overlap, the later. */
  at({ x, y }: Point): PlacedTarget | undefined {
    return this.#inFront()
      .filter(isPlaced)
      .findLast(
        (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
      );
  }

  /** The one that was shown as this, if it is still there. */
  find(shown: Control | Button): Pressable | undefined {
    return this.#inFront().find((each) => idOf(each) === idOf(shown));
  }

  #inFront(): Pressable[] {
    const offers = [...this.#offers];
    const front = Math.max(...offers.map(({ layer }) => layer));
    const all = offers.flatMap((offer) => (offer.layer === front ? offer.place() : []));
    return [...new Map(all.map((each) => [isPlaced(each) ? each : each.key, each])).values()];
  }
}

function isPlaced(target: Pressable): target is PlacedTarget {
  return "press" in target;
}

function idOf(target: Control | Button): string {
  return `${"x" in target ? `${target.x},${target.y}` : target.key} ${target.label}`;
}
