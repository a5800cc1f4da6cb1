import type { Readable } from "node:stream";

interface Limit {
  readonly maxLength: number;
  onTooLong(): void;
}

/**
 * Calls back for each line of a stream, with no promise in between, as a bot's answers come by the million.
 * Returns a function that gives what has come since the last line's end.
 */
export function onLines(
  stream: Readable,
  onLine: (line: string) => void,
  limit?: Limit,
): () => string {
  let rest = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
    if (!limit || rest.length <= limit.maxLength) return;
    rest = "";
    limit.onTooLong();
  });
  return () => rest;
}
