const LETTER_WITH_MARKS = /.[\p{Mn}\p{Me}]*/gsu;

/**
 * Takes the place of `Intl.Segmenter` in the bundle. It splits text where the renderer does,
 * and needs none of Unicode's full rules. With those, the first frame takes about a tenth longer
 * and a key in a turn-based game a fifth more CPU.
 */
class Segmenter {
  segment(text: string): { segment: string; index: number }[] {
    return Array.from(text.matchAll(LETTER_WITH_MARKS), (match) => ({
      segment: match[0],
      index: match.index,
    }));
  }
}

export { Segmenter as "Intl.Segmenter" };
