import type { LineInput, TOO_LONG } from "@ballpark/platform";
import { Observable } from "@ballpark/platform";

/** `null` is the end of input. */
export type InputLine = string | typeof TOO_LONG | null;

/** What is typed or piped, one line at a time. A line is read when it is looked at, and stays until it is taken. */
export class LineReader extends Observable {
  readonly isTyped: boolean;
  readonly #lines: ReturnType<LineInput["read"]>;
  #next: InputLine | undefined;
  #isReading = false;

  constructor(input: LineInput) {
    super();
    this.isTyped = input.isTyped;
    this.#lines = input.read();
  }

  peek(): InputLine | undefined {
    if (this.#next === undefined && !this.#isReading) {
      this.#isReading = true;
      // Input that cannot be read has ended.
      void this.#lines
        .next()
        .catch(() => ({ value: undefined }))
        .then(({ value }) => {
          this.#next = value ?? null;
          this.#isReading = false;
          this.changed();
        });
    }
    return this.#next;
  }

  take(): void {
    this.#next = undefined;
  }
}

/** What a typed line comes to once case, width, quotes and invisible characters are set aside. */
export function tidy(line: string): string {
  return line
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}|−/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ "'`‘“]+|[ "'`’”.!,;]+$/g, "");
}
