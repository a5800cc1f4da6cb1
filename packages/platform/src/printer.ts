import { graphemesOf, printable, textWidth } from "@ballpark/ascii-renderer";

/** Prints lines outside a screen. Text from users, files and peers stays text. */
export class Printer {
  /** Whether `--ascii` holds for everything printed. */
  isAsciiOnly = false;
  /** The columns of standard output, if that is a terminal. */
  width: () => number | undefined = () => undefined;
  readonly #output: (text: string) => void;
  readonly #errors: (text: string) => void;
  readonly #statusWidth: () => number | undefined;
  #hasStatus = false;

  /** `statusWidth` gives the columns of standard error, if that is a terminal. */
  constructor(
    output: (text: string) => void,
    errors: (text: string) => void,
    statusWidth: () => number | undefined = () => undefined,
  ) {
    this.#output = output;
    this.#errors = errors;
    this.#statusWidth = statusWidth;
  }

  get isStatusRewritten(): boolean {
    return this.#statusWidth() !== undefined;
  }

  readonly lines = (lines: readonly string[]): void => {
    this.#output(lines.map((line) => `${this.#safe(line)}\n`).join(""));
  };

  /** One line of JSON. It is pure ASCII, since JSON itself lets some control characters through. */
  readonly json = (value: unknown): void => {
    const escaped = (char: string): string =>
      `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    this.#output(`${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`);
  };

  /** One line to standard error. */
  readonly warn = (message: string): void => {
    this.clearStatus();
    this.#errors(`${this.#safe(message.trim().replace(/\s*\n\s*/g, " "), 800)}\n`);
  };

  /** A passing line on standard error. On a terminal, the next takes its place. */
  status(line: string): void {
    const width = this.#statusWidth();
    this.#hasStatus = width !== undefined;
    this.#errors(width ? `\r${this.#safe(line, width - 1)}\x1b[K` : `${this.#safe(line)}\n`);
  }

  clearStatus(): void {
    if (this.#hasStatus) this.#errors("\r\x1b[K");
    this.#hasStatus = false;
  }

  #safe(text: string, maxWidth = Infinity): string {
    const line = printable(text, maxWidth, "...");
    return this.isAsciiOnly ? graphemesOf(line).map(asAscii).join("") : line;
  }
}

/** A question mark for each cell, as on a screen, so that columns stay straight. */
function asAscii(cluster: string): string {
  return /^[ -~]$/.test(cluster) ? cluster : "?".repeat(textWidth(cluster));
}
