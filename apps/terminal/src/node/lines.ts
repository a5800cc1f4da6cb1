import type { TextDecoder } from "node:util";
import { MAX_LINE_BYTES, TOO_LONG } from "@ballpark/platform";
import { decoderFor } from "./encoding.ts";

/** The lines of a stream, whichever way they end. An overlong line is dropped as it arrives. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string | typeof TOO_LONG> {
  let line: string | typeof TOO_LONG = "";
  for await (const text of decode(chunks)) {
    // A CRLF that a pipe has cut in two gives an empty line too, which means nothing to a script.
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield line;
        line = "";
      }
      if (line !== TOO_LONG)
        line = Buffer.byteLength(line + piece) > MAX_LINE_BYTES ? TOO_LONG : line + piece;
    }
  }
  if (line) yield line;
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    // Only these begin the mark of UTF-16. A first Enter must not wait for more.
    if (!decoder && held.length < 2 && (held[0] ?? 0xff) >= 0xfe) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield (decoder ?? decoderFor(held)).decode(held);
}
