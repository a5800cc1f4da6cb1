// Keeps a script's bytecode in a file: V8's code cache, then a checksum. In the other order the
// cache would not be aligned, and V8 would copy it.
import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

/** Compiles a script from its cache. One that is missing or unfit is replaced, where that is allowed. */
export function compileCached(filename: string, cachePath: string): Script {
  const bytes = readBriefly(filename);
  const source = bytes.toString();
  const cachedData = readCache(cachePath, bytes);
  if (cachedData) {
    const script = new Script(source, { filename, cachedData });
    // V8 refuses a cache that was made under other flags.
    if (!script.cachedDataRejected) return script;
  }
  try {
    // An installation may be read-only. Find that out before the slow part.
    if (existsSync(cachePath)) unlinkSync(cachePath);
    writeFileSync(cachePath, "");
    // Given the same name as above, V8 would hand back the script that it has just compiled.
    const data = compileEveryFunction(source, basename(filename)).createCachedData();
    writeFileSync(cachePath, Buffer.concat([data, checksum(bytes, data)]));
  } catch {
    // The cache only saves time.
  }
  return new Script(source, { filename });
}

function readCache(path: string, source: Buffer): Buffer | undefined {
  try {
    const file = readBriefly(path);
    const data = file.subarray(0, -CHECKSUM_BYTES);
    return checksum(source, data).equals(file.subarray(-CHECKSUM_BYTES)) ? data : undefined;
  } catch {
    return undefined;
  }
}

/** V8 would run a damaged cache, or that of any other source of the same length. */
function checksum(source: Buffer, data: Buffer): Buffer {
  const node = crc32(`${process.version} ${process.platform} ${process.arch}`);
  const sum = Buffer.alloc(CHECKSUM_BYTES);
  sum.writeUInt32LE(crc32(data, crc32(source, node)));
  return sum;
}

/** V8 compiles a function when it is first called, and caches only what it has compiled. */
function compileEveryFunction(source: string, filename: string): Script {
  // Loaded here, since a start with a cache has no need of it.
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return new Script(source, { filename });
  } finally {
    // A cache holds the flags at the time of its making, and they must be those of the next start.
    setFlagsFromString("--lazy");
  }
}

/** Node 20 has resizable buffers, but the language level that the types describe does not. */
const ResizableBuffer: new (size: number, options: { maxByteLength: number }) => ArrayBuffer =
  ArrayBuffer;

/**
 * Reads a file into memory that goes back to the system after use, as a resizable buffer's does.
 * With `readFileSync`, the allocator holds on to about 5 MB for the rest of a game.
 */
function readBriefly(path: string): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.from(new ResizableBuffer(size, { maxByteLength: size }), 0, size);
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}
