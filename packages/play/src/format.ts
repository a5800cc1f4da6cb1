/** Whole seconds as mm:ss. */
export function clockText(seconds: number): string {
  const pad = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  return `${pad(seconds / 60)}:${pad(seconds % 60)}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A percentage to one decimal. */
export function share(value: number): string {
  return `${(100 * value).toFixed(1)}%`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** With its sign, even when positive. What rounds to zero counts as positive. */
export function signed(value: number, digits = 2): string {
  const size = Math.abs(value).toFixed(digits);
  return `${value < 0 && Number(size) > 0 ? "-" : "+"}${size}`;
}

/** To six decimals, for JSON. */
export function rounded(value: number): number {
  return Number(value.toFixed(6));
}

/** "a, b or c". */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
}

/** The last part of a path, from any system. */
export function fileNameOf(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? "";
}
