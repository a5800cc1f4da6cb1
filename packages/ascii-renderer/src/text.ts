import { clusterWidth } from "./cluster-width.ts";
import { glyphTextsOf, isSimpleText } from "./glyph.ts";

/** How many cells a line of text fills. Each grapheme cluster fills one or two. */
export function textWidth(text: string): number {
  return isSimpleText(text) ? text.length : widthOfAll(glyphTextsOf(text));
}

/**
 * Text as it would be drawn: one line, with control characters replaced, and invisible ones
 * dropped unless they are part of a letter or an emoji. If it is wider than `maxWidth` cells, it
 * is cut between clusters and ends in `ellipsis`.
 */
export function printable(text: string, maxWidth = Infinity, ellipsis = "…"): string {
  if (text.length <= maxWidth && isSimpleText(text)) return text;
  const clusters = glyphTextsOf(text);
  if (widthOfAll(clusters) <= maxWidth) return clusters.join("");
  let room = maxWidth - textWidth(ellipsis);
  if (room < 0) return "";
  let kept = "";
  for (const cluster of clusters) {
    room -= clusterWidth(cluster);
    if (room < 0) break;
    kept += cluster;
  }
  return kept + ellipsis;
}

function widthOfAll(clusters: readonly string[]): number {
  return clusters.reduce((sum, cluster) => sum + clusterWidth(cluster), 0);
}
