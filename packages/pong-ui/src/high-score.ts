import type { ReplaySummary } from "@ballpark/core";
import type { HighScore } from "@ballpark/plugin";
import { pong } from "@ballpark/pong";

const USUAL = pong.parseConfig({});

/** A solo game's score, filed by court size and levels played, since both change how hard it is. */
export function highScoreOf({ config: stored, end }: ReplaySummary): HighScore | undefined {
  const { width, height, level, lives, versus } = pong.parseConfig(stored);
  if (!end || versus || lives > USUAL.lives) return undefined;
  const count = Math.min(4, 1 + (end.calls["next-level"] ?? 0));
  const levels = Array.from({ length: count }, (_, i) => ((level - 1 + i) % 4) + 1).sort();
  const category = `${width}x${height}, ${count > 1 ? "levels" : "level"} ${levels.join("+")}`;
  return { score: end.score[0], category, width, height, levels };
}
