const LETTER_WITH_MARKS = /.[\p{Mn}\p{Me}]*/gsu;

/**
 * Takes the place of `Intl.Segmenter` in the bundle. It splits text where the renderer does,
 * and spares the start-up the loading of Unicode's full rules.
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
