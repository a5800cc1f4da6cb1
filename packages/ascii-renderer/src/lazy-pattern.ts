/** A pattern that is made on first use. Each Unicode property in one takes up to a millisecond to read. */
export function lazyPattern(source: string, flags = "u"): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, flags);
    return pattern;
  };
}
