import { type CellBuffer, type ColorDepth, toAnsi } from "@ballpark/ascii-renderer";
import { Follower, type Window } from "./follower.ts";
import { SpanPainter } from "./span-painter.ts";
import { rightOf, type Span } from "./spans.ts";

// Browsers and Node both have this. Naming it here keeps their types out of the package.
declare const TextDecoder: new () => { decode(bytes: unknown): string };

const TAP: unique symbol = Symbol("ink-canvas");

/** A frame this long may take several packets, so the terminal is asked to show it in one go. */
const SYNC_FROM_LENGTH = 1000;

/** As much of Ink's output stream as is used. */
export interface Stream extends Window {
  readonly isTTY?: boolean | undefined;
  readonly writableLength?: number | undefined;
  readonly writable?: boolean | undefined;
  write(chunk: unknown, ...rest: unknown[]): unknown;
  [TAP]?: Tap;
}

/** A canvas, as a tap sees it. */
export interface Source {
  /** Its first column on the screen. */
  readonly left: number;
  readonly cells: CellBuffer;
  readonly colorDepth: ColorDepth;
  /** Draws, if the picture is behind. */
  refresh(): void;
}

/**
 * Sits on a stream's `write` while it has canvases. It puts their pictures into Ink's frames as those
 * go by, so that nothing flickers, and between frames it paints the cells that change.
 */
export class Tap {
  readonly #stream: Stream;
  readonly #write: Stream["write"];
  readonly #unhook: () => void;
  readonly #follower: Follower;
  readonly #sources = new Map<number, Source>();
  #colorDepth: ColorDepth = 24;
  #painter: { version: number; spans: SpanPainter } | undefined;
  #isPaintDue = false;

  static on(stream: Stream): Tap {
    stream[TAP] ??= new Tap(stream);
    return stream[TAP];
  }

  private constructor(stream: Stream) {
    const { write } = stream;
    const isInherited = !Object.hasOwn(stream, "write");
    const hook: Stream["write"] = (chunk, ...rest) =>
      this.#write(stream[TAP] === this ? this.#follow(chunk) : chunk, ...rest);
    this.#stream = stream;
    this.#write = write.bind(stream);
    this.#follower = new Follower(stream, (span) => {
      this.#refill(span);
      return toAnsi(span.cells, { colorDepth: this.#colorDepth });
    });
    stream.write = hook;
    this.#unhook = () => {
      delete stream[TAP];
      // Whoever has hooked the stream since will go on calling this hook, which now does nothing.
      if (stream.write !== hook) return;
      if (isInherited) Reflect.deleteProperty(stream, "write");
      else stream.write = write;
    };
  }

  add(id: number, source: Source): void {
    this.#sources.set(id, source);
    this.#colorDepth = source.colorDepth;
  }

  /** Waits a moment, since under CI Ink writes its only frame just after it has unmounted. */
  remove(id: number): void {
    void Promise.resolve().then(() => {
      if (this.#sources.delete(id) && this.#sources.size === 0) this.#unhook();
    });
  }

  /** Paints once the work at hand is done, however often it is asked meanwhile. */
  repaint(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    void Promise.resolve().then(() => this.#paintWhenFree());
  }

  #follow(chunk: unknown): unknown {
    if (typeof chunk === "string") return this.#follower.follow(chunk);
    if (ArrayBuffer.isView(chunk)) this.#follower.follow(new TextDecoder().decode(chunk));
    return chunk;
  }

  /** While the stream holds output, no frame is drawn. The latest follows when that has gone. */
  #paintWhenFree(): void {
    const { writable = true, writableLength = 0 } = this.#stream;
    if (this.#sources.size === 0 || !writable) return;
    if (writableLength > 0) this.#write("", () => this.#paintWhenFree());
    else this.#paint();
  }

  #paint(): void {
    const follower = this.#follower;
    follower.dropHiddenRows();
    this.#isPaintDue = false;
    // Drawing comes first, because a `console.log` in it moves everything.
    for (const id of new Set(follower.spans.all().map(({ mark }) => mark.id)))
      this.#sources.get(id)?.refresh();
    const update = this.#spanPainter().paint(follower.y, (span) => this.#refill(span));
    if (!update) return;
    let output = `\x1b7\x1b[0m${update}\x1b8`;
    if (follower.isCursorShown) output = `\x1b[?25l${output}\x1b[?25h`;
    this.#write(output.length < SYNC_FROM_LENGTH ? output : `\x1b[?2026h${output}\x1b[?2026l`);
  }

  #spanPainter(): SpanPainter {
    const { spans } = this.#follower;
    // A narrower window has wrapped or cut these rows, and Ink is about to write them again.
    const columns = this.#stream.columns || Infinity;
    if (spans.all().some((span) => rightOf(span) > columns)) spans.eraseRows(-Infinity, Infinity);
    if (this.#painter?.version !== spans.version) {
      const { version } = spans;
      this.#painter = { version, spans: new SpanPainter(spans.all(), this.#colorDepth) };
    }
    return this.#painter.spans;
  }

  #refill({ mark, x, cells }: Span): void {
    const source = this.#sources.get(mark.id);
    if (source) cells.copy(source.left - x, -mark.row, source.cells);
  }
}
