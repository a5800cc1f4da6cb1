/** The encoding that a text's first bytes show. Windows tools often save and pipe UTF-16. */
export function encodingOf(start: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [a, b] = start;
  if ((a === 0xff && b === 0xfe) || (a && b === 0)) return "utf-16le";
  return (a === 0xfe && b === 0xff) || (a === 0 && b) ? "utf-16be" : "utf-8";
}
