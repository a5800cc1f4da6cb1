import { printable } from "@ballpark/ascii-renderer";

let asciiOnly = false;

/** From now on, `--ascii` holds for everything printed. */
export function printOnlyAscii(): void {
  asciiOnly = true;
}

/** A line that may quote a user, a file or a peer, made safe for a terminal. */
export function safeLine(text: string, maxWidth = Infinity): string {
  const line = printable(text, maxWidth, "...");
  return asciiOnly ? line.replace(/[^ -~]/gu, "?") : line;
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${safeLine(line)}\n`).join(""));
}

/** One line of JSON. It is pure ASCII, since JSON itself lets some control characters through. */
export function printJson(value: unknown): void {
  const escaped = (char: string): string =>
    `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[^ -~]/g, escaped)}\n`);
}

/** Prints one line to standard error. */
export function warn(message: string): void {
  process.stderr.write(`${safeLine(message.trim().replace(/\s*\n\s*/g, " "), 800)}\n`);
}
