/** The characters that a picture is made of, from the coarsest to the finest. */
export type PixelMode = "ascii" | "half" | "quadrant" | "sextant" | "braille";

/** How a mode cuts up a cell. A mask has a bit for each pixel, in reading order. */
export interface CellGrid {
  readonly across: 1 | 2;
  readonly down: 2 | 3 | 4;
  /** Whether pixels fill their part of the cell, so that its background can be a second colour. */
  readonly isSolid: boolean;
  /** The character for each mask. */
  readonly chars: readonly string[];
}

/** Unicode numbers the sextants by mask, and leaves out the four that it already had as blocks. */
function sextant(mask: number): string {
  if (mask % 21 === 0) return " ▌▐█".charAt(mask / 21);
  return String.fromCodePoint(0x1fb00 + mask - 1 - Math.floor(mask / 21));
}

/** The number of the dot at each pixel. The bottom row was added to braille last. */
const BRAILLE_DOTS = [1, 4, 2, 5, 3, 6, 7, 8];

function braille(mask: number): string {
  const dots = BRAILLE_DOTS.reduce((sum, dot, bit) => sum | (((mask >> bit) & 1) << (dot - 1)), 0);
  return mask === 0 ? " " : String.fromCharCode(0x2800 + dots);
}

/** What looks most like each sextant. There is a line for each bottom row, and a group for each middle one. */
const ASCII = [
  [" `'\"", "-'/\"", "-\\'\"", '---"'],
  [".://", ",|/F", "/)/7", ",|/P"],
  [".\\:\\", "\\\\(\\", ".\\|7", ".\\|Y"],
  ["_::=", "_L([", "_)J]", "obd#"],
];

const masks = (count: number): number[] => Array.from({ length: count }, (_, mask) => mask);

export const GRIDS: Readonly<Record<PixelMode, CellGrid>> = {
  ascii: { across: 2, down: 3, isSolid: false, chars: [...ASCII.flat().join("")] },
  half: { across: 1, down: 2, isSolid: true, chars: [..." ▀▄█"] },
  quadrant: { across: 2, down: 2, isSolid: true, chars: [..." ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"] },
  sextant: { across: 2, down: 3, isSolid: true, chars: masks(64).map(sextant) },
  braille: { across: 2, down: 4, isSolid: false, chars: masks(256).map(braille) },
};

const MODES = Object.keys(GRIDS) as PixelMode[];

/** The preferred mode, or the terminal's own if that is coarser. */
export function stepDown(preferred: PixelMode, shown: PixelMode): PixelMode {
  for (const mode of [preferred, shown]) {
    if (!MODES.includes(mode))
      throw new RangeError(`A pixel mode is one of ${MODES.join(", ")}, not "${mode}"`);
  }
  // Fonts had braille long before sextants: where there are quadrants it is safe, and it implies no sextants.
  if (preferred === "braille" && MODES.indexOf(shown) >= MODES.indexOf("quadrant"))
    return preferred;
  if (preferred === "sextant" && shown === "braille") return shown;
  return MODES.indexOf(preferred) < MODES.indexOf(shown) ? preferred : shown;
}

const SHAPES = new Map(
  [GRIDS.braille, GRIDS.sextant, GRIDS.quadrant].flatMap((grid) =>
    grid.chars.map((char, mask) => [char, { grid, mask }] as const),
  ),
);

/** The pixels of a grid that a character inks. Text, and blocks or dots on a grid of the other kind, ink none. */
export function maskOf(char: string, grid: CellGrid): number {
  const shape = char === " " || grid === GRIDS.ascii ? undefined : SHAPES.get(char);
  if (shape?.grid.isSolid !== grid.isSolid) return 0;
  let mask = 0;
  for (let bit = 0; bit < grid.across * grid.down; bit++) {
    const row = Math.floor(((Math.floor(bit / grid.across) + 0.5) * shape.grid.down) / grid.down);
    mask |= ((shape.mask >> (2 * row + (bit % grid.across))) & 1) << bit;
  }
  return mask;
}
