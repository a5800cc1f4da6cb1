import type { CellBuffer, Rect } from "./cell-buffer.ts";
import { afterFirstRun } from "./damage.ts";
import { WIDE_TAIL } from "./glyph.ts";

/**
 * The place of each character of `frame` that `shown` does not have, in reading order: what a back end
 * other than a terminal has to paint. A wide one is two cells across. If the sizes differ, it gives all.
 */
export function changedCells(frame: CellBuffer, shown: CellBuffer): Rect[] {
  const { width, height, glyphs } = frame;
  const isAlike = shown.width === width && shown.height === height;
  const next = (i: number): number => (isAlike ? nextChange(frame, shown, i, glyphs.length) : i);
  const changed: Rect[] = [];
  for (let i = next(0); i < glyphs.length; i = next(i + 1)) {
    if (glyphs[i] === WIDE_TAIL) continue;
    const across = glyphs[i + 1] === WIDE_TAIL ? 2 : 1;
    changed.push({ x: i % width, y: Math.floor(i / width), width: across, height: 1 });
  }
  return changed;
}

export function isSameCell(a: CellBuffer, i: number, b: CellBuffer, j: number): boolean {
  return a.glyphs[i] === b.glyphs[j] && a.inks[i] === b.inks[j] && a.papers[i] === b.papers[j];
}

/** Takes the blocks that are as they were out of a frame's damage, and returns how many are left. */
export function narrowDamage(frame: CellBuffer, shown: CellBuffer): number {
  const { width, height, damage } = frame;
  const { changed, shift } = damage;
  let count = 0;
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let kept = 0;
    for (let blocks = changed[y] as number; blocks !== 0; blocks = afterFirstRun(blocks)) {
      const end = row + damage.endOf(blocks);
      let i = nextChange(frame, shown, row + damage.startOf(blocks), end);
      for (; i < end; count++) {
        const block = (i - row) >> shift;
        kept |= 1 << block;
        i = nextChange(frame, shown, row + ((block + 1) << shift), end);
      }
    }
    changed[y] = kept;
  }
  return count;
}

/** The first cell from `start` that differs, or else one at `end` or beyond. */
export function nextChange(
  frame: CellBuffer,
  shown: CellBuffer,
  start: number,
  end: number,
): number {
  const { glyphs, inks, papers } = frame;
  const { glyphs: oldGlyphs, inks: oldInks, papers: oldPapers } = shown;
  let i = start;
  while (
    i < end &&
    glyphs[i] === oldGlyphs[i] &&
    inks[i] === oldInks[i] &&
    papers[i] === oldPapers[i]
  )
    i++;
  return i;
}
