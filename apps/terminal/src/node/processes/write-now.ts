import { writeSync } from "node:fs";
import type { Writable } from "node:stream";

/** Writes to a pipe past its stream, which costs as much as a quick bot's answer. The stream gets what does not fit. */
export function writeNow(stream: Writable, text: string): void {
  // Windows has no descriptor for a pipe.
  const descriptor = (stream as { _handle?: { fd: number } })._handle?.fd ?? -1;
  let sent = 0;
  try {
    if (descriptor >= 0 && stream.writableLength === 0) sent = writeSync(descriptor, text);
  } catch {
    // The pipe is full or broken, and the stream knows what to do about either.
  }
  if (sent < Buffer.byteLength(text)) stream.write(Buffer.from(text).subarray(sent));
}
