// Plug-ins as their modules export them.

export interface Sticks {
  readonly sticks: number;
  readonly turn: number;
}

const TAKES = ["one", "two"];

export const STICKS_RULES = {
  id: "sticks",
  start: (): Sticks => ({ sticks: 4, turn: 1 }),
  seats: ({ sticks, turn }: Sticks) => (sticks ? [turn] : []),
  legal: ({ sticks }: Sticks) => TAKES.slice(0, sticks),
  step: ({ sticks, turn }: Sticks, { p1, p2 }: Record<string, string>) => ({
    state: { sticks: sticks - 1 - TAKES.indexOf(p1 ?? p2 ?? ""), turn: 3 - turn },
    events: [],
  }),
  winner: ({ sticks, turn }: Sticks) => (sticks ? null : 3 - turn),
};

/** Whoever takes the last of four sticks wins. Any rules and fields may be replaced. */
export function sticks(rules: object = {}, fields: object = {}): object {
  return {
    title: "Sticks",
    game: { ...STICKS_RULES, ...rules },
    draw: ({ cells, state }: { cells: { text: (...args: unknown[]) => void }; state: Sticks }) =>
      cells.text(0, 0, "|".repeat(state.sticks)),
    ...fields,
  };
}

/** Rules in which these seats choose once from these inputs, and Player 1 wins. */
export function oneChoice(seats: readonly number[], inputs: readonly string[]): object {
  return {
    start: () => ({ sticks: 1 }),
    seats: (state: Sticks) => (state.sticks ? seats : []),
    legal: () => inputs,
    step: (_: Sticks, { p1, p2 }: Record<string, string>) => ({
      state: { sticks: 0 },
      events: [`${p1} v ${p2}`],
    }),
    winner: (state: Sticks) => (state.sticks ? null : 1),
  };
}
