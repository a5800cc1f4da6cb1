import type { Readable } from "node:stream";

interface Limit {
  readonly maxLength: number;
  onTooLong(): void;
}

interface LineReader {
  read(text: string): void;
  /** What has come since the last line's end. */
  rest(): string;
}

/** Calls back for each line, with no promise in between, as a bot's answers come by the million. */
export function lineReader(onLine: (line: string) => void, limit?: Limit): LineReader {
  let rest = "";
  return {
    read(text) {
      let from = 0;
      for (let to = text.indexOf("\n"); to >= 0; to = text.indexOf("\n", from)) {
        const line = rest + text.slice(from, to);
        rest = "";
        from = to + 1;
        onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
      }
      rest += text.slice(from);
      if (!limit || rest.length <= limit.maxLength) return;
      rest = "";
      limit.onTooLong();
    },
    rest: () => rest,
  };
}

/** The same for a stream. Returns the reader's `rest`. */
export function onLines(
  stream: Readable,
  onLine: (line: string) => void,
  limit?: Limit,
): () => string {
  const { read, rest } = lineReader(onLine, limit);
  stream.setEncoding("utf8").on("data", read);
  return rest;
}
