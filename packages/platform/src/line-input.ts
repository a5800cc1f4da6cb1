export const MAX_LINE_BYTES = 4096;
/** Stands for a line that was over the limit. */
export const TOO_LONG: unique symbol = Symbol("too long");

/** What is typed or piped in plain play. */
export interface LineInput {
  /** Whether a person is typing, and not a script. */
  readonly isTyped: boolean;
  read(): AsyncIterator<string | typeof TOO_LONG>;
  /** Stops reading, so that an input that is still open does not keep the program alive. */
  close(): void;
}
