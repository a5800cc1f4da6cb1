const LETTER_WITH_MARKS = /.[\p{Mn}\p{Me}]*/gsu;

interface Segment {
  readonly segment: string;
  readonly index: number;
}

type Segments = Iterable<Segment> & { containing(index: number): Segment | undefined };

/**
 * Takes the place of `Intl.Segmenter` in the bundle. It splits text where the renderer does,
 * and needs none of Unicode's full rules. With those, the first frame takes about a tenth longer
 * and a key in a turn-based game a fifth more CPU.
 */
class Segmenter {
  segment(text: string): Segments {
    const all = Array.from(text.matchAll(LETTER_WITH_MARKS), (match) => ({
      segment: match[0],
      index: match.index,
    }));
    // Ink asks this when it cuts a line that is too long.
    const containing = (at: number): Segment | undefined =>
      all.find(({ segment, index }) => at >= index && at < index + segment.length);
    return Object.assign(all, { containing });
  }
}

export { Segmenter as "Intl.Segmenter" };
