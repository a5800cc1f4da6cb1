import { gameOf } from "./games.ts";

const count = (length) => Array.from({ length }, (_, index) => index);

/** A game in which each seat is dealt a secret. `deal(random, view, seat)` makes up that seat's. */
export function dealt(deal, start, legal, next, more = {}) {
  const hide = (state, seat) => ({
    ...state,
    hands: state.hands.map((hand, index) => (index + 1 === seat ? hand : null)),
  });
  const fill = (view, random) => {
    const hands = [...view.hands];
    for (const index of [0, 1]) hands[index] ??= deal(random, { ...view, hands }, index + 1);
    return { ...view, hands };
  };
  return gameOf({}, legal, next, {
    start: (_, random) => fill({ turn: 1, ...start, hands: [null, null] }, random),
    view: hide,
    imagine: (view, _, random) => fill(view, random),
    ...more,
  });
}

/** One guess at the cup that seat 2, which never acts, has a coin under. */
export const cups = dealt(
  (random) => random.int(0, 8),
  {},
  count(9).map(String),
  ({ hands }, cup) => ({ winner: Number(cup) === hands[1] ? 1 : 2 }),
);

/** Kuhn poker. A hand is won with a chance that follows its chips, so that a result is worth what they are. */
export const kuhn = dealt(
  (random, { hands }) => random.pick([0, 1, 2].filter((card) => !hands.includes(card))),
  { said: "" },
  ["pass", "bet"],
  ({ hands, said: before, turn }, input, roll) => {
    const said = before + input[0];
    const higher = hands[0] > hands[1] ? 1 : -1;
    const chips = { pp: higher, bb: 2 * higher, pbb: 2 * higher, bp: 1, pbp: -1 }[said];
    return chips
      ? { said, chips, winner: roll < 0.5 + chips / 4 ? 1 : 2 }
      : { said, turn: 3 - turn };
  },
);

/** One round with three dice each. Bids are numbered in their order, from one 1 to six 6s. */
export const liarsDice = dealt(
  (random) =>
    count(3)
      .map(() => random.int(1, 6))
      .sort(),
  { bid: -1 },
  ({ bid }) => [
    ...count(36)
      .slice(bid + 1)
      .map(String),
    ...(bid < 0 ? [] : ["liar"]),
  ],
  ({ hands, bid, turn }, input) => {
    if (input !== "liar") return { bid: Number(input), turn: 3 - turn };
    const isTrue = hands.flat().filter((die) => die === 1 + (bid % 6)).length > Math.floor(bid / 6);
    return { winner: isTrue ? 3 - turn : turn };
  },
);

/** Each seat has one ship of each length, and fires at a cell in turn. */
export function battleship(size, lengths) {
  const cells = count(size * size);
  const placesOf = (length) =>
    cells.flatMap((cell) => [
      ...((cell % size) + length <= size ? [count(length).map((at) => cell + at)] : []),
      ...(cell + size * (length - 1) < size * size
        ? [count(length).map((at) => cell + size * at)]
        : []),
    ]);
  const places = lengths.map(placesOf);
  function fleet(random, { shots }, seat) {
    const marks = shots[2 - seat];
    const open = places.map((all) =>
      all.filter((ship) => ship.every((cell) => marks[cell] !== "o")),
    );
    for (;;) {
      const taken = open.flatMap((ships) => random.pick(ships));
      const fits = cells.every((cell) => marks[cell] !== "x" || taken.includes(cell));
      if (fits && new Set(taken).size === taken.length) return taken;
    }
  }
  return dealt(
    fleet,
    { shots: [1, 2].map(() => cells.map(() => ".")) },
    ({ shots, turn }) => cells.filter((cell) => shots[turn - 1][cell] === ".").map(String),
    ({ hands, shots, turn }, input) => {
      const ships = hands[2 - turn];
      const marks = shots[turn - 1].with(input, ships.includes(Number(input)) ? "x" : "o");
      const winner = ships.every((cell) => marks[cell] === "x") ? turn : null;
      return { shots: shots.with(turn - 1, marks), turn: 3 - turn, winner };
    },
  );
}
