import { eastAsianWidth } from "get-east-asian-width";
import { lazyPattern } from "./lazy-pattern.ts";

/** A keycap, a flag, or an emoji that is marked as a picture, toned or joined to another. */
const emojiSequence = lazyPattern(
  String.raw`^(?:[\d#*]\ufe0f?\u20e3|\p{RI}{2}|\p{ExtPict}(?:\ufe0f|\u200d|\p{EMod}))`,
);
/** Parts that stand beside their letter: vowel signs, Thai and Lao AM, half-width voicing marks, a conjunct's next letter. */
const partBeside = lazyPattern(String.raw`.[\p{Mc}\u0e33\u0eb3\uff9e\uff9f]|[\p{Mn}\u200d]\p{Lo}`);

/** The cells that a visible cluster fills: 1 or 2. */
export function clusterWidth(cluster: string): number {
  const first = cluster.codePointAt(0) as number;
  const isAlone = cluster.length === (first > 0xffff ? 2 : 1);
  if (!isAlone && (emojiSequence().test(cluster) || partBeside().test(cluster))) return 2;
  return eastAsianWidth(first);
}
