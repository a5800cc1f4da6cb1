import { printable } from "@ballpark/ascii-renderer";

/** Prints lines outside a screen. Text from users, files and peers stays text. */
export class Printer {
  /** Whether `--ascii` holds for everything printed. */
  isAsciiOnly = false;
  readonly #output: (text: string) => void;
  readonly #errors: (text: string) => void;

  constructor(output: (text: string) => void, errors: (text: string) => void) {
    this.#output = output;
    this.#errors = errors;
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
    this.#errors(`${this.#safe(message.trim().replace(/\s*\n\s*/g, " "), 800)}\n`);
  };

  #safe(text: string, maxWidth = Infinity): string {
    const line = printable(text, maxWidth, "...");
    return this.isAsciiOnly ? line.replace(/[^ -~]/gu, "?") : line;
  }
}
