import { Writable } from "node:stream";
import type { Scene } from "./scenes.ts";

/** A renderer that has drawn a scene's opening, and has its frames ready in its own terms. */
export interface Player {
  /** Draws the frame that comes next in the loop, and writes it out. */
  draw(frame: number): void | Promise<void>;
  close?(): void;
}

export type Renderer = (scene: Scene, output: MemoryTerminal) => Player | Promise<Player>;

/** Stands in for standard output, and does as much: it encodes what it is given as UTF-8. */
export class MemoryTerminal extends Writable {
  readonly isTTY = true;
  readonly columns: number;
  readonly rows: number;
  /** Collects the output, while it is set. */
  chunks: Buffer[] | undefined = [];

  constructor(columns: number, rows: number) {
    super();
    this.columns = columns;
    this.rows = rows;
  }

  override _write(chunk: Buffer, _: string, done: () => void): void {
    this.chunks?.push(chunk);
    done();
  }
}
