// Plug-ins to share by a link or in a file.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Home } from "./home.ts";

export const SHOOTOUT = fileURLToPath(
  new URL("../../../../examples/shootout.mjs", import.meta.url),
);

/** Nim with a pile of five. `more` is further fields of the plug-in, and `rules` of its game. */
export function nim(more = "", rules = ""): string {
  return `export default {
  title: "Nim",
  game: {
    id: "nim",
    start: () => ({ pile: 5, turn: 1 }),
    seats: ({ pile, turn }) => (pile > 0 ? [turn] : []),
    legal: () => ["1", "2"],
    step: ({ pile, turn }, { p1, p2 }) => ({ state: { pile: pile - (p1 ?? p2), turn: 3 - turn }, events: [] }),
    winner: ({ pile, turn }) => (pile > 0 ? null : 3 - turn),
    ${rules}
  },
  keys: { 1: "1", 2: "2" },
  draw: ({ cells, state }) => cells.text(0, 0, "Pile of " + state.pile),
  ${more}
};`;
}

/** In real time. Each press moves the knot a cell. */
export const TUG = `import { PixelSurface } from "@ballpark/ascii-renderer";
export default {
  title: "Tug",
  game: {
    id: "tug",
    realTime: true,
    start: () => ({ knot: 0 }),
    seats: ({ knot }) => (Math.abs(knot) < 3 ? [1, 2] : []),
    legal: () => ["rest", "pull"],
    step: ({ knot }, { p1, p2 }) => ({ state: { knot: knot + (p2 === "pull") - (p1 === "pull") }, events: [] }),
    winner: ({ knot }) => (Math.abs(knot) < 3 ? null : knot < 0 ? 1 : 2),
  },
  keys: { pull: "x" },
  bots: { medium: () => "rest" },
  size: { width: 21, height: 3 },
  draw({ cells, state, look }) {
    new PixelSurface(cells.width, cells.height, look).drawInto(cells);
    cells.text(0, 0, "Knot at " + state.knot);
    cells.text(0, 2, "o".padStart(11 + 3 * state.knot, "=").padEnd(21, "="));
  },
};`;

export function homeWith(files: Readonly<Record<string, string>>): Home {
  const home = new Home();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home.path, name), text);
  return home;
}
