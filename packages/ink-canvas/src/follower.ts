import { CellBuffer, textWidth } from "@ballpark/ascii-renderer";
import { type Mark, markIn } from "./marks.ts";
import { restyle } from "./sgr.ts";
import { type Span, Spans } from "./spans.ts";

/** A control sequence; a string, such as a link; another escape or control character; or text. */
const TOKEN =
  /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]P_^X][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\0-\x1f]|([^\0-\x1f]+)/g;
const OTHER_SCREEN = /^\?(47|1047|1049)$/;

/** The size of a window, as a Node stream gives it. */
export interface Window {
  readonly columns?: number | undefined;
  readonly rows?: number | undefined;
}

/**
 * Follows the cursor through what is written to a terminal, to know which cells show a canvas. Rows
 * count from where the cursor was at first, and go on counting as the screen scrolls.
 */
export class Follower {
  readonly spans: Spans = new Spans();
  y = 0;
  isCursorShown = false;
  readonly #window: Window;
  readonly #fill: (span: Span) => string;
  #x = 0;
  /** The rows above this one have left the window. */
  #top = -Infinity;
  #mark: Mark | undefined;
  #hasColor = false;

  /** `fill` puts a canvas's cells in a new span, and gives the text that shows them. */
  constructor(window: Window, fill: (span: Span) => string) {
    this.#window = window;
    this.#fill = fill;
  }

  /** Gives the text to write in place of this, which has pictures in place of the marks. */
  follow(output: string): string {
    this.dropHiddenRows();
    return output.replace(TOKEN, (token, parameters: string, command?: string, text?: string) => {
      if (text !== undefined) return this.#print(text);
      if (command === "m") return this.#restyle(token, parameters);
      if (command !== undefined) this.#obey(command, parameters);
      else if (token === "\n") this.#moveTo(0, this.y + 1);
      else if (token === "\r") this.#x = 0;
      else if (token === "\x1bc") this.spans.eraseRows(-Infinity, Infinity);
      return token;
    });
  }

  /** The cursor cannot reach a row that has scrolled away, or that a shorter window has lost. */
  dropHiddenRows(): void {
    const top = this.y - (this.#window.rows || Infinity) + 1;
    if (top <= this.#top) return;
    this.#top = top;
    this.spans.eraseRows(-Infinity, top);
  }

  #moveTo(x: number, y: number): void {
    this.#x = Math.max(0, x);
    this.y = Math.max(this.#top, y);
    this.dropHiddenRows();
  }

  #print(text: string): string {
    const mark = this.#mark;
    const x = this.#x;
    const columns = this.#window.columns || Infinity;
    this.#x += textWidth(text);
    if (mark && this.#x <= columns) {
      const span = { mark, x, y: this.y, cells: new CellBuffer(text.length, 1) };
      this.spans.add(span);
      return this.#fill(span);
    }
    this.spans.erase(this.y, x, this.#x);
    while (this.#x > columns) {
      this.#moveTo(this.#x - columns, this.y + 1);
      this.spans.erase(this.y, 0, this.#x);
    }
    return text;
  }

  /** Takes the marks' colours out. */
  #restyle(sequence: string, parameters: string): string {
    const [wasMarked, hadColor] = [this.#mark !== undefined, this.#hasColor];
    this.#mark = markIn(parameters);
    this.#hasColor =
      !this.#mark && restyle({ fg: hadColor ? 0 : undefined }, parameters).fg !== undefined;
    if (this.#mark) return hadColor ? "\x1b[39m" : "";
    return wasMarked && parameters === "39" ? "" : sequence;
  }

  #obey(command: string, parameters: string): void {
    const [first = 0, second = 0] = parameters.split(";").map(Number);
    const count = first || 1;
    const { y, spans } = this;
    const x = this.#x;
    if (command === "A") this.#moveTo(x, y - count);
    else if (command === "B") this.#moveTo(x, y + count);
    else if (command === "C") this.#moveTo(x + count, y);
    else if (command === "D") this.#moveTo(x - count, y);
    else if (command === "E") this.#moveTo(0, y + count);
    else if (command === "F") this.#moveTo(0, y - count);
    else if (command === "G") this.#moveTo(count - 1, y);
    else if (command === "K") spans.erase(y, first === 0 ? x : 0, first === 1 ? x + 1 : Infinity);
    else if (command === "J" && first === 0) {
      spans.erase(y, x, Infinity);
      spans.eraseRows(y + 1, Infinity);
    } else if (command === "H" || command === "f") {
      // How far this goes is not known, so the count starts again.
      spans.eraseRows(-Infinity, Infinity);
      this.#top = 0;
      this.#moveTo(second - 1, count - 1);
    } else if ((command === "J" && first < 3) || OTHER_SCREEN.test(parameters))
      spans.eraseRows(-Infinity, Infinity);
    else if (parameters === "?25") this.isCursorShown = command === "h";
  }
}
