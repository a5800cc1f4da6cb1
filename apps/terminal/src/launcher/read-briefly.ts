import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/** Node 20 has resizable buffers, but the language level that the types describe does not. */
const ResizableBuffer: new (size: number, options: { maxByteLength: number }) => ArrayBuffer =
  ArrayBuffer;

/**
 * Reads a file into memory that goes back to the system after use, as a resizable buffer's does.
 * With `readFileSync`, the allocator holds on to about 5 MB for the rest of a game.
 */
export function readBriefly(path: string): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.from(new ResizableBuffer(size, { maxByteLength: size }), 0, size);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
