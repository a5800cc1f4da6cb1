// Never run: the type check fails if `defineGame` stops inferring these types.
import { expectTypeOf } from "vitest";
import {
  defineGame,
  type EventOf,
  type InputOf,
  type Seat,
  type StateOf,
  type Step,
} from "../src/mod.ts";

type Sticks = { sticks: number; turn: 1 | 2 };

const sticks = defineGame({
  id: "sticks",
  start: (): Sticks => ({ sticks: 10, turn: 1 }),
  seats: ({ sticks, turn }) => (sticks > 0 ? [turn] : []),
  legal: () => ["one", "two"],
  step: ({ sticks, turn }, { p1, p2 }) => ({
    state: { sticks: sticks - ((p1 ?? p2) === "one" ? 1 : 2), turn: turn === 1 ? 2 : 1 },
    events: [{ type: "took" as const, by: turn }],
  }),
  winner: ({ sticks, turn }) => (sticks > 0 ? null : turn),
});
expectTypeOf<StateOf<typeof sticks>>().toEqualTypeOf<Sticks>();
expectTypeOf<InputOf<typeof sticks>>().toEqualTypeOf<"one" | "two">();
expectTypeOf<EventOf<typeof sticks>>().toEqualTypeOf<{ type: "took"; by: Seat }>();

type Cards = { deck: number[]; phase: "bet" | "over" };

const cards = defineGame({
  id: "cards",
  parseConfig: () => ({ ranks: [1, 2, 3] }),
  start: (config, random): Cards => ({ deck: random.shuffle(config.ranks), phase: "bet" }),
  seats: ({ phase }) => (phase === "bet" ? [1] : []),
  legal: () => ["call", "fold"],
  step: (state, { p1 }) => ({
    state: { ...state, phase: "over" },
    events: p1 === "call" ? ["called" as const] : [],
  }),
  winner: ({ phase }) => (phase === "over" ? "draw" : null),
  view: (state) => ({ ...state, deck: [] }),
});
expectTypeOf<StateOf<typeof cards>>().toEqualTypeOf<Cards>();
expectTypeOf<InputOf<typeof cards>>().toEqualTypeOf<"call" | "fold">();
expectTypeOf<EventOf<typeof cards>>().toEqualTypeOf<"called">();

defineGame({
  id: "wrong",
  start: (_config, _random): Sticks => ({ sticks: 10, turn: 1 }),
  seats: ({ turn }) => [turn],
  legal: () => ["one"],
  // @ts-expect-error There is no third turn.
  step: (state) => ({ state: { ...state, turn: 3 }, events: [] }),
  winner: () => null,
});

// Events of several kinds may come from several returns. With `const Event`, they could not.
const dice = defineGame({
  id: "dice",
  start: () => ({ pips: 0 }),
  seats: () => [1],
  legal: () => ["roll", "hold"],
  step: (state, { p1 }, roll) => {
    if (p1 === "hold") return { state, events: [{ type: "held" }] };
    if (roll < 0.5) return { state, events: [] };
    return { state: { pips: 6 }, events: [{ type: "rolled", roll }, { type: "won" }] };
  },
  winner: () => null,
});
expectTypeOf<EventOf<typeof dice>["type"]>().toEqualTypeOf<string>();

// An annotated `step` gives the types as well, wherever `start` is.
const annotated = defineGame({
  id: "annotated",
  seats: ({ turn }) => [turn],
  legal: () => ["one"],
  step: (state: Sticks): Step<Sticks, string> => ({ state, events: [] }),
  winner: () => null,
  start: (_config): Sticks => ({ sticks: 10, turn: 1 }),
});
expectTypeOf<StateOf<typeof annotated>>().toEqualTypeOf<Sticks>();
