import { defineGame } from "../src/mod.ts";

const DECK = [..."abcdefghijklmnopqrstuvwxyz"];

/** Each seat is dealt two cards and lays them down in turn. The higher last card wins. */
export const cards = defineGame({
  id: "cards",
  start(_, random) {
    const deck = random.shuffle(DECK);
    return { hands: [deck.slice(0, 2), deck.slice(2, 4)], played: [], turn: 1 };
  },
  seats: ({ played, turn }) => (played.length < 4 ? [turn] : []),
  legal: ({ hands }, seat) => hands[seat - 1].slice(),
  step: ({ hands, played, turn }, { p1, p2 }) => ({
    state: {
      hands: hands.map((hand) => hand.filter((card) => card !== (p1 ?? p2))),
      played: [...played, p1 ?? p2],
      turn: 3 - turn,
    },
    events: ["A card is laid.", { seat: turn, held: hands[turn - 1] }],
  }),
  winner: ({ played }) => (played.length < 4 ? null : played[2] > played[3] ? 1 : 2),
  view: (state, seat) => ({
    ...state,
    hands: state.hands.map((hand, index) => (index + 1 === seat ? hand : hand.length)),
  }),
  imagine(view, seat, random) {
    const seen = [...view.played, ...view.hands[seat - 1]];
    const rest = random.shuffle(DECK.filter((card) => !seen.includes(card)));
    const hands = view.hands.map((hand, index) =>
      index + 1 === seat ? hand : rest.slice(0, hand),
    );
    return { ...view, hands };
  },
});
