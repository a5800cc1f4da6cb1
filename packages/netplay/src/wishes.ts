import { type Inputs, otherSeat, resignation, type Seat } from "@ballpark/core";

type Wish = { readonly seat: Seat; readonly inputs: Inputs };

/** What each side has openly asked for in this step of a turn-based match. */
export class Wishes {
  #list: Wish[] = [];

  by(seat: Seat): Inputs[] {
    return this.#list.filter((wish) => wish.seat === seat).map(({ inputs }) => inputs);
  }

  add(seat: Seat, inputs: Inputs): void {
    if (!this.has(seat, inputs)) this.#list.push({ seat, inputs });
  }

  has(seat: Seat, { p1, p2, call }: Inputs): boolean {
    return this.#list.some(
      ({ seat: by, inputs }) =>
        by === seat && inputs.p1 === p1 && inputs.p2 === p2 && inputs.call === call,
    );
  }

  hasInputBy(seat: Seat): boolean {
    return this.#list.some((wish) => wish.seat === seat && !wish.inputs.call);
  }

  lastCallBy(seat: Seat): string | undefined {
    return this.#list.findLast((wish) => wish.seat === seat && wish.inputs.call)?.inputs.call;
  }

  /** The first that can be played: an input, a resignation, or a call that both sides want. */
  firstGranted(): Inputs | undefined {
    return this.#list.find(
      ({ seat, inputs }) =>
        !inputs.call || inputs.call === resignation(seat) || this.has(otherSeat(seat), inputs),
    )?.inputs;
  }

  /** A move voids every wish but a resignation. */
  expire(): void {
    this.#list = this.#list.filter(({ seat, inputs }) => inputs.call === resignation(seat));
  }
}
