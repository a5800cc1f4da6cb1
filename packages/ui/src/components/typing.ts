import { graphemesOf } from "@ballpark/ascii-renderer";
import { MAX_NAME_LENGTH } from "@ballpark/play";

/**
 * Adds to the text of a field, by whole clusters and as far as there is room. A terminal sends a
 * cluster one code point at a time, so it remembers what did not fit, and refuses the rest of it.
 */
export class Typing {
  #full: string | undefined;

  add(value: string, text: string, maxLength = MAX_NAME_LENGTH): string {
    if (value === this.#full || [...value].length > maxLength) return value;
    let kept = "";
    let room = maxLength;
    for (const cluster of graphemesOf(value + text)) {
      room -= [...cluster].length;
      if (room < 0) break;
      kept += cluster;
    }
    this.#full = room < 0 ? kept : undefined;
    return kept;
  }

  /** Another key has come, so what is typed next is no part of what was refused. */
  reset(): void {
    this.#full = undefined;
  }
}

/**
 * What Backspace leaves. An emoji, an accented letter or a Hangul block goes whole. A Thai or
 * Indic syllable is typed mark by mark, and goes that way.
 */
export function afterBackspace(value: string): string {
  const last = graphemesOf(value).at(-1) ?? "";
  const isSyllable =
    /^(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hangul}\p{Emoji}])\p{L}/u.test(last);
  return isSyllable ? value.replace(/\P{DI}\p{DI}*$/u, "") : value.slice(0, -last.length);
}
