// A small plug-in to spoil, one part at a time.
import type { CompletePlugin, Look } from "../src/mod.ts";
import { readPlugin } from "../src/mod.ts";

export interface Sticks {
  readonly sticks: number;
  readonly turn: number;
}

export const SOURCE = "sticks.mjs";

export const RULES = {
  id: "sticks",
  start: (): Sticks => ({ sticks: 7, turn: 1 }),
  seats: ({ sticks, turn }: Sticks) => (sticks ? [turn] : []),
  legal: ({ sticks }: Sticks) => ["1", "2"].slice(0, sticks),
  step: ({ sticks, turn }: Sticks, { p1, p2 }: { p1?: string; p2?: string }) => ({
    state: { sticks: sticks - Number(p1 ?? p2), turn: 3 - turn },
    events: ["taken"],
  }),
  winner: ({ sticks, turn }: Sticks) => (sticks ? null : 3 - turn),
};

/** The module's default export, with some rules and some fields replaced. */
export function exported(rules: object = {}, fields: object = {}): object {
  return { game: { ...RULES, ...rules }, draw() {}, ...fields };
}

export function sticks(rules: object = {}, fields: object = {}): CompletePlugin {
  return readPlugin(exported(rules, fields), SOURCE);
}

export function boom(): never {
  throw new Error("boom");
}

export const LOOK: Look = {
  palette: {
    background: 1,
    text: 2,
    muted: 3,
    border: 4,
    accent: 5,
    good: 6,
    bad: 7,
    team1: 8,
    team2: 9,
  },
  colorDepth: 24,
  ascii: false,
  pixels: true,
  pixelMode: "half",
  reducedMotion: false,
};
