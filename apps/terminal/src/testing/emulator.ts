import { type Cell, type Place, View } from "@ballpark/ui/testing";
import xterm, { type IBuffer, type Terminal } from "@xterm/headless";
import { speakKitty } from "./kitty.ts";

/** What a program can leave switched on. */
export interface Modes {
  readonly alternateScreen: boolean;
  readonly cursorHidden: boolean;
  readonly wrapping: boolean;
  readonly mouse: Terminal["modes"]["mouseTrackingMode"];
  readonly focusReports: boolean;
  readonly marksPastes: boolean;
  readonly kittyFlags: number;
}

/** The modes of a terminal that no program has changed. */
export const UNTOUCHED: Modes = {
  alternateScreen: false,
  cursorHidden: false,
  wrapping: true,
  mouse: "none",
  focusReports: false,
  marksPastes: false,
  kittyFlags: 0,
};

interface EmulatorOptions {
  readonly width: number;
  readonly height: number;
  readonly kitty: boolean;
  /** Takes what the terminal says back to the program. */
  readonly answer: (text: string) => void;
}

/** A terminal's screen, as a person would see it. */
export class Emulator extends View {
  readonly #terminal: Terminal;
  readonly #kittyFlags: () => number;
  #cursorHidden = false;
  /** Reading the rows is slow, and a test asks for them far more often than they change. */
  #lines: readonly string[] | undefined;

  constructor({ width, height, kitty, answer }: EmulatorOptions) {
    super();
    this.#terminal = new xterm.Terminal({
      cols: width,
      rows: height,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.#terminal.onData(answer);
    this.#kittyFlags = kitty ? speakKitty(this.#terminal, answer) : () => 0;
    for (const final of ["h", "l"]) {
      this.#terminal.parser.registerCsiHandler({ prefix: "?", final }, (modes) => {
        if (modes.includes(25)) this.#cursorHidden = final === "l";
        return false;
      });
    }
  }

  get lines(): readonly string[] {
    const { active } = this.#terminal.buffer;
    this.#lines ??= this.#linesOf(active, active.baseY);
    return this.#lines;
  }

  /** The main screen with all its scrollback. */
  get history(): string {
    return this.#linesOf(this.#terminal.buffer.normal, 0).join("\n").trimEnd();
  }

  get cursor(): Place {
    const { cursorX: x, cursorY: y } = this.#terminal.buffer.active;
    return { x, y };
  }

  get modes(): Modes {
    const { buffer, modes } = this.#terminal;
    return {
      alternateScreen: buffer.active.type === "alternate",
      cursorHidden: this.#cursorHidden,
      wrapping: modes.wraparoundMode,
      mouse: modes.mouseTrackingMode,
      focusReports: modes.sendFocusMode,
      marksPastes: modes.bracketedPasteMode,
      kittyFlags: this.#kittyFlags(),
    };
  }

  /** Whether the program has asked for what follows to be shown in one go. */
  override get isMidFrame(): boolean {
    return this.#terminal.modes.synchronizedOutputMode;
  }

  cell({ x, y }: Place): Cell {
    const { active } = this.#terminal.buffer;
    const cell = active.getLine(active.baseY + y)?.getCell(x);
    if (!cell) throw new RangeError(`There is no cell at ${x},${y}`);
    return {
      text: cell.getChars() || " ",
      fg: cell.isFgDefault() ? "default" : color(cell.getFgColor(), cell.isFgRGB()),
      bg: cell.isBgDefault() ? "default" : color(cell.getBgColor(), cell.isBgRGB()),
      inverse: cell.isInverse() !== 0,
    };
  }

  /** Takes a program's output, and shows it before it returns. */
  write(output: string): void {
    // The public `write` waits for a real timer, which would be most of a test in manual time.
    (this.#terminal as unknown as { _core: { writeSync(text: string): void } })._core.writeSync(
      output,
    );
    this.#lines = undefined;
  }

  resize(width: number, height: number): void {
    this.#lines = undefined;
    this.#terminal.resize(width, height);
  }

  #linesOf(buffer: IBuffer, first: number): string[] {
    // A line keeps the cells that a narrower window no longer shows.
    const { cols } = this.#terminal;
    return Array.from(
      { length: buffer.length - first },
      (_, y) =>
        buffer
          .getLine(first + y)
          ?.translateToString(false, 0, cols)
          .trimEnd() ?? "",
    );
  }
}

function color(value: number, isRgb: boolean): number | string {
  return isRgb ? `#${value.toString(16).padStart(6, "0")}` : value;
}
