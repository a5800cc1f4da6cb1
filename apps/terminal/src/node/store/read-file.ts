import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decoderFor } from "../encoding.ts";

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

/** A file's bytes, and only one past `maxBytes`, also of a pipe or a device with no end. */
function readUpTo(path: string, maxBytes: number): Buffer {
  return withFile(path, (descriptor) => {
    const chunks: Buffer[] = [];
    for (let left = maxBytes + 1; left > 0; ) {
      const chunk = readAt(descriptor, null, Math.min(left, CHUNK_BYTES));
      if (chunk.length === 0) break;
      chunks.push(chunk);
      left -= chunk.length;
    }
    return Buffer.concat(chunks);
  });
}

export function overLimit(maxBytes: number): Error {
  return new Error(`it is over the limit of ${maxBytes} bytes`);
}

/** A file's bytes. It throws at the limit without reading on. */
export function readLimited(path: string, maxBytes: number): Buffer {
  const bytes = readUpTo(path, maxBytes);
  if (bytes.length > maxBytes) throw overLimit(maxBytes);
  return bytes;
}

/** A file's text. One that is too long but plain, as release 0.1.0 could write, is cut just past the limit. */
export function readTextToLimit(path: string, maxBytes: number): string {
  const bytes = readUpTo(path, maxBytes);
  const text = decodeText(bytes);
  if (bytes.length > maxBytes && text.length <= maxBytes) throw overLimit(maxBytes);
  return text;
}

/** The first and the last `length` bytes of a file. */
export function readEnds(path: string, length: number): [start: Buffer, ending: Buffer] {
  return withFile(path, (descriptor, size) => {
    const start = readAt(descriptor, 0, Math.min(size, length));
    return [start, size <= length ? start : readAt(descriptor, size - length, length)];
  });
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
