import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { encodingOf } from "../encoding.ts";

const CHUNK_BYTES = 64 * 1024;

function withFile<T>(path: string, use: (descriptor: number, size: number) => T): T {
  const descriptor = openSync(path, "r");
  try {
    return use(descriptor, fstatSync(descriptor).size);
  } finally {
    closeSync(descriptor);
  }
}

function readAt(descriptor: number, position: number | null, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, length, position));
}

/** A file's bytes. It throws at the limit without reading on, also for a pipe or a device with no end. */
export function readLimited(path: string, maxBytes: number): Buffer {
  return withFile(path, (descriptor, size) => {
    const chunks: Buffer[] = [];
    for (let total = 0; Math.max(size, total) <= maxBytes; ) {
      const chunk = readAt(descriptor, null, CHUNK_BYTES);
      if (chunk.length === 0) return Buffer.concat(chunks);
      chunks.push(chunk);
      total += chunk.length;
    }
    throw new Error(`it is over the limit of ${maxBytes} bytes`);
  });
}

/** The first and the last `length` bytes of a file. */
export function readEnds(path: string, length: number): [start: Buffer, ending: Buffer] {
  return withFile(path, (descriptor, size) => {
    const start = readAt(descriptor, 0, Math.min(size, length));
    return [start, size <= length ? start : readAt(descriptor, size - length, length)];
  });
}

/** Text in UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
