import { configParser, type Game, oneOf, type Pair, wholeNumber } from "../src/mod.ts";

export interface RaceConfig {
  readonly length: number;
  readonly together: boolean;
}

export interface RaceState extends RaceConfig {
  readonly at: Pair<number>;
  readonly turn: 1 | 2;
  readonly stopped: boolean;
}

export type RaceInput = "wait" | "walk" | "leap";
export type Race = Game<RaceConfig, RaceState, RaceInput, { readonly roll: number }>;

/**
 * The smallest game that uses the whole contract. A walk gains 1 and a leap 0 or 3, seats act in
 * turn or together, and the referee may stop it. A step that uses its roll reports it as an event.
 */
export const race: Race = {
  id: "race",
  rulesVersion: 1,
  realTime: false,
  stepsPerSecond: 1,
  parseConfig: configParser<RaceConfig>({
    length: wholeNumber(1, 1000, 10),
    together: oneOf(false, true),
  }),
  start: (config) => ({ ...config, at: [0, 0], turn: 1, stopped: false }),
  seats(state) {
    if (race.winner(state)) return [];
    return state.together ? [1, 2] : [state.turn];
  },
  legal: () => ["wait", "walk", "leap"],
  calls: (state) => (race.winner(state) ? [] : ["stop"]),
  needsRoll: (_, { p1, p2 }) => p1 === "leap" || p2 === "leap",
  step(state, inputs, roll) {
    if (inputs.call) return { state: { ...state, stopped: true }, events: [] };
    const gains = { wait: 0, walk: 1, leap: roll < 0.5 ? 0 : 3 };
    const { p1 = "wait", p2 = "wait" } = inputs;
    const at = [state.at[0] + gains[p1], state.at[1] + gains[p2]] as const;
    const events = race.needsRoll(state, inputs) ? [{ roll }] : [];
    return { state: { ...state, at, turn: state.turn === 1 ? 2 : 1 }, events };
  },
  winner({ at, length, stopped }) {
    if (stopped) return "draw";
    if (at[0] >= length) return 1;
    return at[1] >= length ? 2 : null;
  },
};
