import { type Inputs, otherSeat, type Seat } from "@ballpark/core";
import { demand } from "./errors.ts";
import { hash } from "./secrets.ts";

/** A seat's input, and the secret that keeps the other side from trying each one against the seal. */
export interface Choice {
  readonly input: string;
  readonly salt: string;
}

/** The seat is part of it, so that one side cannot copy the other's seal and then its choice. */
function sealOf(seat: Seat, { input, salt }: Choice): string {
  return hash(salt, seat, input);
}

/** The two choices of a step in which both seats act. Each is sealed before either is opened. */
export class SealedChoices {
  readonly #seat: Seat;
  #own: Choice | undefined;
  #othersSeal: string | undefined;
  #boundTo: string | undefined;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** This side's seal, if it has chosen. */
  get ownSeal(): string | undefined {
    return this.#own && sealOf(this.#seat, this.#own);
  }

  /** This side's choice, once the other side is bound to its own and so may see it. */
  get toOpen(): Choice | undefined {
    return this.#othersSeal === undefined ? undefined : this.#own;
  }

  has(seat: Seat): boolean {
    return (seat === this.#seat ? this.#own : this.#othersSeal) !== undefined;
  }

  /** Keeps this side's choice, and returns the seal to send. */
  seal(choice: Choice): string {
    this.#own = choice;
    return sealOf(this.#seat, choice);
  }

  /** Waits for the other side's seal anew. If it `isBound`, that must be the same one. */
  forgetOthers({ isBound }: { isBound: boolean }): void {
    if (isBound) this.#boundTo ??= this.#othersSeal;
    this.#othersSeal = undefined;
  }

  hearSeal(seal: string): void {
    demand(this.#othersSeal === undefined && seal === (this.#boundTo ?? seal), "chose twice");
    this.#othersSeal = seal;
  }

  /**
   * Checks the other side's choice against its seal, and returns both inputs, a key for their roll
   * and this side's choice. Both salts were fixed before either was shown, so the key is fair.
   */
  hearChoice(others: Choice): {
    readonly inputs: Inputs;
    readonly key: string;
    readonly own: Choice;
  } {
    const own = this.toOpen;
    demand(own, "sent a message out of turn");
    demand(
      sealOf(otherSeat(this.#seat), others) === this.#othersSeal,
      "changed its choice after sealing it",
    );
    const [first, second] = this.#seat === 1 ? [own, others] : [others, own];
    return {
      inputs: { p1: first.input, p2: second.input },
      key: hash(first.salt, second.salt),
      own,
    };
  }
}
