import { expect, test } from "vitest";
import { cards } from "../../test/cards.ts";
import { type Race, type RaceState, race } from "../../test/race.ts";
import { checkPlayouts } from "./check-playouts.ts";

function check(changes: Partial<Race>, maxSteps = 500) {
  return checkPlayouts(
    { ...race, ...changes },
    { config: (random) => ({ together: random.pick([false, true]) }), matches: 50, maxSteps },
  );
}

/** Rules that add a value to every state after the first. */
function storing(extra: () => unknown): Partial<Race> {
  return {
    step(...args) {
      const { state, events } = race.step(...args);
      return { state: { ...state, extra: extra() }, events };
    },
  };
}

function counter(): () => number {
  let count = 0;
  return () => count++;
}

test("a sound game passes, and the totals tell how much was checked", () => {
  expect(check({}).finished).toBe(50);
  expect(check({ calls: () => [] }, 3)).toEqual({ steps: 150, finished: 0 });
});

const nextStart = counter();
const known = new WeakSet<RaceState>();

test.each<[string, Partial<Race>, string]>([
  [
    "changes its state in place",
    {
      step: (state, ...rest) => ({
        state: Object.assign(state, race.step(state, ...rest).state),
        events: [],
      }),
    },
    "step changed the state it was given",
  ],
  [
    "starts differently each time",
    { start: (config) => ({ ...race.start(config), extra: nextStart() }) },
    "step 0: Error: start differed for the same config and seed",
  ],
  ["keeps state outside the state", storing(counter()), "a copy of the state stepped differently"],
  [
    "depends on the identity of its state",
    {
      start(config) {
        const state = race.start(config);
        known.add(state);
        return state;
      },
      step: (state, inputs, roll) =>
        race.step(state, known.has(state) ? { call: "stop" } : inputs, roll),
    },
    "a copy of the state stepped differently",
  ],
  ["rolls without saying so", { needsRoll: () => false }, "although needsRoll said no"],
  ["stores NaN", storing(() => NaN), "does not survive JSON"],
  ["stores Infinity", storing(() => [Infinity]), "does not survive JSON"],
  ["stores undefined", storing(() => undefined), "does not survive JSON"],
  ["stores a function", storing(() => counter), "does not survive JSON"],
  ["stores a Map", storing(() => new Map()), "does not survive JSON"],
  ["stores a Date", storing(() => new Date(0)), "does not survive JSON"],
  [
    "reports NaN in an event",
    { step: (...args) => ({ ...race.step(...args), events: [{ roll: NaN }] }) },
    '"roll" holds NaN',
  ],
  ["lets nobody act", { seats: () => [] }, "the match goes on but no seat acts"],
  ["leaves a seat no input", { legal: () => [] }, "has no legal input"],
  ["lists an input twice", { legal: () => ["walk", "walk"] }, "has a legal input twice"],
  ["lets a seat act after the end", { seats: () => [1] }, "a seat acts after the end"],
  ["takes calls after the end", { calls: () => ["stop"] }, "the referee acts after the end"],
  [
    "offers a call that it cannot step",
    {
      step(state, inputs, roll) {
        if (inputs.call) throw new Error("no such call");
        return race.step(state, inputs, roll);
      },
    },
    "no such call",
  ],
  [
    "makes an illegal call due late in the match",
    { dueCall: (_, { playedMs }) => (playedMs >= 60_000 ? "foul" : undefined) },
    '"foul" is due but cannot be called',
  ],
  [
    "makes an illegal call due after a long wait",
    {
      dueCall: (_, time) => (time.playedMs >= 60_000 ? "stop" : time.waitedMs ? "foul" : undefined),
    },
    '"foul" is due but cannot be called',
  ],
])("a game that %s is caught", (_, changes, breach) => {
  expect(() => check(changes)).toThrow(breach);
});

test("a breach names the game, the match and the step, whether found before or after it", () => {
  expect(() => check({ legal: () => [] })).toThrow("race, match 0, step 0: ");
  expect(() => check(storing(() => NaN))).toThrow("race, match 0, step 0: ");
  const stuck: Partial<Race> = { legal: ({ at }) => (at[0] < 1 ? ["walk"] : []) };
  expect(() => check(stuck)).toThrow("race, match 0, step 1: ");
});

const checkCards = (changes) =>
  checkPlayouts({ ...cards, ...changes }, { config: () => ({}), matches: 20, maxSteps: 20 });
const imagining = (change) => ({
  imagine: (view, seat, random) => ({ ...cards.imagine(view, seat, random), ...change(view) }),
});

test("a sound game with secrets passes, with or without imagine, and each match has its own deal", () => {
  const deals = new Set();
  const view = (state, seat) => {
    if (state.played.length === 0) deals.add(`${state.hands}`);
    return cards.view(state, seat);
  };
  expect(checkCards({ view, imagine: undefined }).finished).toBe(20);
  expect(deals.size).toBe(20);
  expect(checkCards({}).finished).toBe(20);
});

test("imagine may give the fields in another order", () => {
  const imagine = (...args) => Object.fromEntries(Object.entries(cards.imagine(...args)).reverse());
  expect(checkCards({ imagine }).finished).toBe(20);
});

test.each([
  [{ view: () => ({ seen: new Set() }) }, 'view for seat 1 must give plain data: "seen" holds'],
  [{ view: () => {} }, "view for seat 1 returned nothing"],
  [{ view: counter() }, "view for seat 1 differed when asked again"],
  [{ view: (state, seat) => state.hands[seat - 1].length }, "view for a spectator failed: "],
  [{ view: (state) => Object.assign(state, { hands: [] }) }, "view for seat 1 changed what it was"],
  [{ viewEvent: () => new Date(0) }, "viewEvent for seat 1 must give plain data"],
  [{ viewEvent: counter() }, "viewEvent for seat 1 differed when asked again"],
  [{ imagine: () => expect.unreachable("no deck") }, /imagine for seat 1 failed: .*no deck/],
  [
    {
      view: ({ hands, ...rest }, seat) => ({ ...rest, hands: seat === 1 ? [hands[0]] : hands }),
      imagine: (view) => view,
    },
    "imagine for seat 1 must give a whole state",
  ],
  [imagining(() => ({ extra: nextStart() })), "imagine for seat 1 differed when asked again"],
  [
    imagining(() => ({ played: [] })),
    /seat 2 does not fit its view: view.played.0 is undefined, but/,
  ],
  [
    { view: (state, seat) => ({ ...cards.view(state, seat), turn: 1 }) },
    'imagine for seat 2 does not fit its view: seats is "1", but in the match it is "2"',
  ],
  [
    { view: () => 0, imagine: (_view, _seat, random) => cards.start({}, random) },
    "imagine for seat 1 does not fit its view: legal is",
  ],
])("a breach in a game with secrets is named: %#", (changes, breach) => {
  expect(() => checkCards(changes)).toThrow(breach);
});
