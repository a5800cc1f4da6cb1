import type { Point } from "@ballpark/ascii-renderer";
import type { Button, Control } from "@ballpark/platform";

/**
 * Something to click or tap. One with a new label or place ignores presses for a moment, so leave
 * out of the label whatever a press changes.
 */
export interface TargetSpec extends Pick<Control, "label" | "slides" | "types"> {
  /** Gets the cell that was pressed, counted from the target's corner, and whether it was aimed at or only named. */
  press(at: Point, isAimed: boolean): void;
  /** The mouse is over it, or a finger has been dragged there. */
  hover?(): void;
}

export interface PlacedTarget extends TargetSpec, Control {}

/** A target in the cells, or a key in the bar beside them. */
export type Pressable = PlacedTarget | Key;
export type Key = Omit<Button, "place">;

const BACK: Key = { key: "escape", label: "back", note: "" };

interface Offer {
  /** A dialogue's offers hide those of what lies under it. */
  readonly layer: number;
  /** Asked once the frame is laid out. */
  place(): readonly Pressable[];
}

/** What can be pressed on the screen in front, and since when. */
export class Targets {
  readonly #offers = new Set<Offer>();
  readonly #leaveKey: () => string | undefined;
  #shownSince = new Map<string, number>();

  /** `leaveKey` gives the key that leaves a screen, unless there is none to go back to. */
  constructor(leaveKey: () => string | undefined) {
    this.#leaveKey = leaveKey;
  }

  /** Returns a function that takes the offer back. */
  offer(offer: Offer): () => void {
    this.#offers.add(offer);
    return () => void this.#offers.delete(offer);
  }

  /** Gives those of a frame that is about to be shown. */
  show(now: number): { controls: Control[]; buttons: Button[] } {
    const { controls, buttons } = this.#inFront();
    const ids = [...controls, ...buttons].map(idOf);
    this.#shownSince = new Map(ids.map((id) => [id, this.#shownSince.get(id) ?? now]));
    return { controls: controls.map((each) => ({ ...each, hovers: each.hover && true })), buttons };
  }

  /** All count as new from the next frame on. */
  renew(): void {
    this.#shownSince.clear();
  }

  /** Since when it has been shown at its place with its label. */
  shownSince(target: Control | Button): number {
    return this.#shownSince.get(idOf(target)) ?? Infinity;
  }

  /** Of two that overlap, the later. */
  at({ x, y }: Point): PlacedTarget | undefined {
    return this.#inFront().controls.findLast(
      (box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
    );
  }

  /** The one that was shown as this, if it is still there. */
  find(shown: Control | Button): PlacedTarget | Button | undefined {
    const { controls, buttons } = this.#inFront();
    return [...controls, ...buttons].find((each) => idOf(each) === idOf(shown));
  }

  #inFront(): { controls: PlacedTarget[]; buttons: Button[] } {
    const offers = [...this.#offers];
    const front = Math.max(...offers.map(({ layer }) => layer));
    const all = offers.flatMap((offer) => (offer.layer === front ? offer.place() : []));
    const keys = new Map(all.filter((each) => "key" in each).map((each) => [each.key, each]));
    const leave = this.#leaveKey();
    const back =
      [...keys.values()].find(({ key }) => key === BACK.key || key === leave) ?? (leave && BACK);
    const others = [...keys.values()].filter((each) => each !== back);
    return {
      controls: all.filter((each) => "press" in each),
      buttons: [
        ...(back ? [{ ...back, place: 0 }] : []),
        ...others.map((each, index) => ({ ...each, place: others.length - index })),
      ],
    };
  }
}

function idOf(target: Control | Button): string {
  return `${"x" in target ? `${target.x},${target.y}` : target.place} ${target.label}`;
}
