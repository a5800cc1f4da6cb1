// The celebration of a goal: confetti out of the net, and the word across the pitch.
import { ofSeat } from "@ballpark/core";
import { attackOf, placeOf } from "@ballpark/golden-goal-coach";
import { type Cheer, ON_GRASS, type PitchStage } from "./pitch-scene.ts";

const WORD = [
  ".###..##...##..#....#",
  "#....#..#.#..#.#....#",
  "#.##.#..#.####.#....#",
  "#..#.#..#.#..#.#.....",
  ".###..##..#..#.####.#",
] as const;
const SMALL_WORD = "  G O A L !  ";
const CELLS_PER_SCRAP = 16;

export function drawGoal(stage: PitchStage, cheer: Cheer): void {
  drawConfetti(stage, cheer);
  drawWord(stage, cheer);
}

/** Each scrap flies from the net to a place of its own, and stays there. */
function drawConfetti({ cells, look, layout }: PitchStage, { seat, progress }: Cheer): void {
  const { field } = layout;
  const glyphs = look.ascii ? "*'`," : "▪•▴▾";
  const inks = [ofSeat(ON_GRASS.shirts, seat), ON_GRASS.gold, ofSeat(ON_GRASS.shirts, seat)];
  const flown = 1 - (1 - progress) ** 3;
  const scraps = (field.width * field.height) / CELLS_PER_SCRAP / (layout.zoneHeight > 8 ? 3 : 1);
  const way = attackOf(seat, layout.heading);
  const [length, breadth] = layout.isUpright
    ? [field.height, field.width]
    : [field.width, field.height];
  cells.clip(field, () => {
    for (let scrap = 0; scrap < scraps; scrap++) {
      const reach = scatter(scrap, 0) ** 1.7 * (length - 1) * flown;
      const along = way === "right" || way === "down" ? length - 1 - reach : reach;
      const across = breadth / 2 + (scatter(scrap, 1) - 0.5) * breadth * flown;
      const [x, y] = layout.isUpright ? [across, along] : [along, across];
      const glyph = glyphs.charAt((scrap + Math.floor(flown * 8)) % glyphs.length);
      cells.text(field.x + x, field.y + y, glyph, { fg: inks[scrap % inks.length] });
    }
  });
}

/** From 0 to 1, the same in every frame. */
function scatter(scrap: number, axis: 0 | 1): number {
  return (scrap * scrap * (axis === 0 ? Math.SQRT2 : Math.PI) + scrap * Math.E) % 1;
}

function drawWord({ cells, look, layout, state }: PitchStage, { progress }: Cheer): void {
  // Two players leave at least one row of zones free.
  const taken = [state.p1, state.p2].map((zone) => placeOf(zone, layout.heading)[1]);
  const row = (layout.isUpright ? [2, 1, 3] : [1, 0, 2]).find((each) => !taken.includes(each)) ?? 0;
  const { field, zoneHeight: height } = layout;
  const y = field.y + row * height;
  const middle = field.x + field.width / 2;
  if (height < WORD.length) {
    const style = { fg: ON_GRASS.gold, bold: true, inverse: true };
    cells.text(middle - SMALL_WORD.length / 2, y + (height - 1) / 2, SMALL_WORD, style);
    return;
  }
  const scale = Math.max(1, Math.floor(Math.min(height / 6, field.width / 60)));
  const dotWidth = field.width > 2 * WORD[0].length ? 2 * scale : 1;
  const size = { width: dotWidth * WORD[0].length, height: scale * WORD.length };
  const left = Math.round(middle - size.width / 2);
  const top = y + Math.floor((height - size.height) / 2);
  cells.fill({ x: left - 1, y: top, width: size.width + 2, height: size.height });
  // The letters sweep in from the left.
  const shown = Math.min(1, 0.2 + progress * 5) * WORD[0].length;
  for (const [line, dots] of WORD.entries()) {
    for (let column = 0; column < shown; column++) {
      if (dots[column] !== "#") continue;
      const place = { x: left + dotWidth * column, y: top + scale * line };
      const dot = { ...place, width: dotWidth, height: scale };
      cells.fill(dot, look.symbols.full, { fg: ON_GRASS.gold, inverse: look.ascii });
    }
  }
}
