/** Which columns of each row have been drawn on, so that a painter need not compare the rest. */
export class Damage {
  /** The first such column of each row. */
  readonly lefts: Int32Array;
  /** The column after the last. A row that nothing has touched ends before it starts. */
  readonly rights: Int32Array;
  /** The copy that matched the buffer when the record began. To any other, the record is no use. */
  since: object | undefined;
  readonly #width: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.lefts = new Int32Array(height);
    this.rights = new Int32Array(height).fill(width);
  }

  /** Takes in one more column on each side, where half of a wide character may have been blanked. */
  add(y: number, left: number, right: number): void {
    if (left <= (this.lefts[y] as number)) this.lefts[y] = Math.max(0, left - 1);
    if (right >= (this.rights[y] as number)) this.rights[y] = Math.min(this.#width, right + 1);
  }

  addAll(): void {
    this.lefts.fill(0);
    this.rights.fill(this.#width);
  }

  clearRow(y: number): void {
    this.lefts[y] = this.#width;
    this.rights[y] = 0;
  }
}
