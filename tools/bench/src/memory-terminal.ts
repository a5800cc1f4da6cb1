import { Writable } from "node:stream";

/** Stands in for standard output, and does as much: it encodes what it is given as UTF-8. */
export class MemoryTerminal extends Writable {
  readonly isTTY = true;
  readonly columns: number;
  readonly rows: number;
  readonly chunks: Buffer[] = [];

  constructor(columns: number, rows: number) {
    super();
    this.columns = columns;
    this.rows = rows;
  }

  override _write(chunk: Buffer, _: string, done: () => void): void {
    this.chunks.push(chunk);
    done();
  }
}
