import { TextDecoder } from "node:util";

/** A decoder for a text that begins so: UTF-8, unless a byte-order mark says UTF-16, as Windows tools do. */
export function decoderFor([a, b]: Uint8Array): TextDecoder {
  if (a === 0xff && b === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(a === 0xfe && b === 0xff ? "utf-16be" : "utf-8");
}
