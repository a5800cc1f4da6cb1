import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import xterm from "@xterm/headless";
import { type RenderOptions, render } from "ink";
import type { ReactNode } from "react";
import { onTestFinished, vi } from "vitest";

const manifest = new URL("../node_modules/ink/package.json", import.meta.url);
export const INK_MAJOR = Number.parseInt(JSON.parse(readFileSync(manifest, "utf8")).version, 10);

/** Standard output, with an emulator behind it. */
export class Terminal extends Writable {
  isTTY = true;
  readonly emulator: xterm.Terminal;
  readonly writes: string[] = [];
  /** While it is set, the terminal takes nothing more. Call what it holds to go on. */
  held: (() => void)[] | undefined;

  constructor(cols = 30, rows = 8) {
    super({ decodeStrings: false });
    const options = { cols, rows, convertEol: true, allowProposedApi: true };
    this.emulator = new xterm.Terminal({ ...options, logLevel: "off" });
  }

  get columns() {
    return this.emulator.cols;
  }

  get rows() {
    return this.emulator.rows;
  }

  get #core() {
    return (this.emulator as unknown as { _core: Core })._core;
  }

  get isCursorShown() {
    return !this.#core.coreService.isCursorHidden;
  }

  /** Its row counts from the start of the scrollback. */
  get cursor() {
    const { cursorX, cursorY, baseY } = this.emulator.buffer.active;
    return { x: cursorX, y: baseY + cursorY };
  }

  override _write(chunk: string, _: string, done: () => void) {
    if (chunk.length > 0) this.writes.push(chunk);
    this.#core.writeSync(chunk);
    this.emit("written");
    if (this.held) this.held.push(done);
    else done();
  }

  resize(columns: number, rows: number) {
    this.emulator.resize(columns, rows);
    this.emit("resize");
  }

  /** The scrollback and the screen, down to the last row that has text. */
  lines() {
    const { active } = this.emulator.buffer;
    const line = (_: unknown, y: number) => active.getLine(y)?.translateToString().trimEnd();
    return Array.from({ length: active.length }, line).join("\n").trimEnd().split("\n");
  }

  cell(x: number, y: number) {
    return this.emulator.buffer.active.getLine(y)?.getCell(x);
  }

  /** A row with all that can be seen of its styles. */
  styled(y: number) {
    return Array.from({ length: this.columns }, (_, x) => {
      const cell = this.cell(x, y);
      const char = cell?.getChars() || " ";
      const paper = !cell || cell.isBgDefault() ? "" : `/${cell.getBgColor()}`;
      if (!cell || char === " ") return `_${paper}`;
      return `${char}${cell.isFgDefault() ? "" : cell.getFgColor()}${cell.isBold() ? "!" : ""}${paper}`;
    }).join(" ");
  }
}

interface Core {
  writeSync(text: string): void;
  coreService: { isCursorHidden: boolean };
}

export function show(app: ReactNode, terminal: Terminal, options: RenderOptions = {}) {
  const stdout = terminal as unknown as NodeJS.WriteStream;
  const ink = render(app, { stdout, patchConsole: false, maxFps: 1000, ...options });
  onTestFinished(() => ink.unmount());
  return ink;
}

export function until(check: () => void) {
  return vi.waitFor(check, { interval: 1, timeout: 3000 });
}

/** Lets the paints that are due happen. */
export function painted() {
  return new Promise((resolve) => setImmediate(resolve));
}
