import type { Button, Screen } from "@ballpark/platform";

interface Offer {
  /** A dialogue's keys hide those of what lies under it. */
  readonly layer: number;
  readonly buttons: readonly Button[];
}

/** The keys that the screen in front offers, for a player who has no keyboard. */
export class Buttons {
  readonly #screen: Screen;
  readonly #offers = new Set<Offer>();
  #layers = 0;
  #shown = "";

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  get areWanted(): boolean {
    return this.#screen.showButtons !== undefined;
  }

  newLayer(): number {
    return ++this.#layers;
  }

  /** Returns a function that takes the offer back. */
  offer(offer: Offer): () => void {
    this.#offers.add(offer);
    this.#showSoon();
    return () => {
      this.#offers.delete(offer);
      this.#showSoon();
    };
  }

  /** Waits for the end of React's commit, in which most offers are taken back and made again. */
  #showSoon(): void {
    void Promise.resolve().then(() => {
      const offers = [...this.#offers];
      const front = Math.max(...offers.map(({ layer }) => layer));
      const buttons = offers
        .flatMap(({ layer, buttons }) => (layer === front ? buttons : []))
        .filter(({ key }, index, all) => all.findIndex((each) => each.key === key) === index);
      const shown = JSON.stringify(buttons);
      if (shown !== this.#shown) this.#screen.showButtons?.(buttons);
      this.#shown = shown;
    });
  }
}
