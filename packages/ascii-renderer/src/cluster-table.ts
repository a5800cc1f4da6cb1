/** Numbers from here up are clusters, and those below are code points. */
export const FIRST_CLUSTER = 0x110000;
const SERIALS = 2 ** 28;

interface Generation {
  readonly numbers: Map<string, number>;
  readonly texts: Map<number, string>;
}

const newGeneration = (): Generation => ({ numbers: new Map(), texts: new Map() });

/**
 * Numbers the clusters of several code points, so that a cell can hold one. To bound its memory it
 * forgets a cluster once at least `capacity` others have been used since. The number is not given
 * to another, and still tells the width, so a cell that holds it keeps its shape.
 */
export class ClusterTable {
  readonly #capacity: number;
  #recent = newGeneration();
  #older = newGeneration();
  #serial = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  numberOf(text: string, widthOf: (text: string) => number): number {
    const recent = this.#recent.numbers.get(text);
    if (recent !== undefined) return recent;
    const number = this.#older.numbers.get(text) ?? this.#newNumber(widthOf(text));
    // A slice of a string keeps all of that string alive, and a copy does not.
    this.#remember(number, [...text].join(""));
    return number;
  }

  textOf(number: number): string {
    const recent = this.#recent.texts.get(number);
    if (recent !== undefined) return recent;
    const text = this.#older.texts.get(number);
    if (text === undefined) return this.widthOf(number) === 1 ? "\ufffd" : "？";
    this.#remember(number, text);
    return text;
  }

  widthOf(number: number): number {
    return 1 + (number & 1);
  }

  #newNumber(width: number): number {
    this.#serial = (this.#serial + 1) % SERIALS;
    return FIRST_CLUSTER + 2 * this.#serial + width - 1;
  }

  #remember(number: number, text: string): void {
    if (this.#recent.texts.size >= this.#capacity) {
      this.#older = this.#recent;
      this.#recent = newGeneration();
    }
    this.#recent.numbers.set(text, number);
    this.#recent.texts.set(number, text);
  }
}
