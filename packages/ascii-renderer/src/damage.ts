/**
 * Where a buffer has been drawn on, so that clearing and painting can skip the rest. A row is cut into
 * at most 32 blocks, with a bit for each.
 */
export class Damage {
  /** A block has 2 to this power of columns. */
  readonly shift: number;
  /** For each row, the blocks that may have changed since the last paint. */
  readonly changed: Int32Array;
  /** For each row, the blocks that may not be blank. */
  readonly drawn: Int32Array;
  /** The copy that matched the buffer when `changed` began. To any other, it is no use. */
  since: object | undefined;
  readonly #width: number;
  readonly #wholeRow: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.shift = Math.max(0, Math.ceil(Math.log2(width / 32)));
    this.#wholeRow = width > 0 ? -1 >>> (31 - ((width - 1) >> this.shift)) : 0;
    this.changed = new Int32Array(height).fill(this.#wholeRow);
    this.drawn = new Int32Array(height);
  }

  /** Takes in one more column on each side, where half of a wide character may have been blanked. */
  add(y: number, left: number, right: number): void {
    const first = (left > 0 ? left - 1 : 0) >> this.shift;
    const last = (right < this.#width ? right : right - 1) >> this.shift;
    const blocks = (-1 << first) & (-1 >>> (31 - last));
    this.changed[y] = (this.changed[y] as number) | blocks;
    this.drawn[y] = (this.drawn[y] as number) | blocks;
  }

  changeRow(y: number): void {
    this.changed[y] = this.#wholeRow;
  }

  changeAll(): void {
    this.changed.fill(this.#wholeRow);
  }

  /** The first column of the first run of these blocks. */
  startOf(blocks: number): number {
    return (31 - Math.clz32(blocks & -blocks)) << this.shift;
  }

  /** The column after that run. */
  endOf(blocks: number): number {
    const run = blocks ^ afterFirstRun(blocks);
    return Math.min(this.#width, (32 - Math.clz32(run)) << this.shift);
  }
}

/** Blocks without their first run of neighbours. Adding the lowest bit carries through just that run. */
export function afterFirstRun(blocks: number): number {
  return blocks & (blocks + (blocks & -blocks));
}
