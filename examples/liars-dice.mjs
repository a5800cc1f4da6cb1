import { Random } from "@ballpark/rng-clock";

// Bids in their order: 1x1 to 1x6, then 2x1, and so on. "3x5" says that there are three fives.
const BIDS = Array.from({ length: 60 }, (_, n) => `${Math.floor(n / 6) + 1}x${(n % 6) + 1}`);
const PIPS = ["   | ? |   ", "   | ● |   ", "●  |   |  ●", "●  | ● |  ●", "● ●|   |● ●", "● ●| ● |● ●", "● ●|● ●|● ●"];

const throwOf = (count, random) => Array.from({ length: count }, () => random.int(1, 6)).sort();
const newRound = (counts, turn, random) => ({ hands: counts.map((count) => throwOf(count, random)), counts, turn, bid: null, isOpen: false });
const winner = ({ counts }) => (counts[0] === 0 ? 2 : counts[1] === 0 ? 1 : null);

/** The next twelve bids, as far as there are dice for them. */
function raises({ bid, counts }) {
  const next = BIDS.indexOf(bid) + 1;
  return BIDS.slice(next, Math.min(next + 12, 6 * (counts[0] + counts[1])));
}

function step(state, { p1, p2 }, roll) {
  const [input, { turn, hands, counts }] = [p1 ?? p2, state];
  if (input === "roll") return { state: newRound(counts, turn, new Random(roll)), events: [] };
  if (input !== "liar") return { state: { ...state, bid: input, turn: 3 - turn }, events: [{ by: turn, bid: input }] };
  const [count, face] = state.bid.split("x").map(Number);
  const found = hands.flat().filter((die) => die === face).length;
  const loser = found >= count ? turn : 3 - turn;
  const left = counts.with(loser - 1, counts[loser - 1] - 1);
  return { state: { ...state, counts: left, turn: loser, isOpen: true }, events: [{ by: turn, found, loser }] };
}

export default {
  title: "Liar's Dice",
  about: "Bid on dice that you cannot see",
  help: ["3x5 says that both hands hold three fives or more.", "Bid higher, or call the other a liar.", "Whoever is wrong loses a die. Keep one to win."],
  options: { dice: { min: 1, max: 5, default: 4, about: "Dice in a hand" } },
  game: {
    id: "liars-dice",
    start: ({ dice }, random) => newRound([dice, dice], 1, random),
    seats: (state) => (winner(state) ? [] : [state.turn]),
    legal: (state) => (state.isOpen ? ["roll"] : [...raises(state), ...(state.bid ? ["liar"] : [])]),
    step,
    winner,
    score: (state) => state.counts,
    // A die that this seat cannot see is a 0.
    view: (state, seat) => ({ ...state, hands: state.hands.map((hand, i) => (state.isOpen || i + 1 === seat ? hand : hand.map(() => 0))) }),
    imagine: (view, _seat, random) => ({ ...view, hands: view.hands.map((hand) => (hand.includes(0) ? throwOf(hand.length, random) : hand)) }),
  },
  commentary: ({ by, bid, found, loser }, names) => (bid ? `${names[by - 1]} bids ${bid}.` : `Liar? There are ${found}. ${names[loser - 1]} loses a die.`),
  draw({ cells, state, seat, target, look: { palette, ascii } }) {
    const { hands, bid, isOpen } = state;
    // The rows of a die, of a gap, and of a button, which is large enough for a finger if there is room.
    const [die, gap, button] = cells.height >= 21 ? [3, 1, 3] : cells.height >= 14 ? [3, 1, 1] : [1, 0, 1];
    let y = (cells.height - (2 * die + 3 * gap + 1 + 3 * button)) >> 1;
    const centred = (width) => (cells.width - width) >> 1;
    const drawHand = (side) => {
      for (const [i, face] of hands[side].entries()) {
        const fg = isOpen && face === Number(bid.at(-1)) ? palette.accent : face ? palette[`team${side + 1}`] : palette.border;
        const rows = die > 1 ? PIPS[face].split("|").map((row) => [...row].join(" ")) : [`  ${face || "?"}  `];
        for (const [row, pips] of rows.entries())
          cells.text(centred(8 * hands[side].length - 1) + 8 * i, y + row, ` ${ascii ? pips.replaceAll("●", "o") : pips} `, { fg, inverse: true });
      }
      y += die + gap;
    };
    const drawButton = (x, row, input, fg) => {
      cells.text(x + 1, y + row * button + (button >> 1), input, { fg, bold: true });
      target({ x, y: y + row * button, width: input.length + 2, height: button }, input);
    };
    drawHand(2 - seat);
    const words = bid ? `The bid is ${bid}` : "No bid yet";
    cells.text(centred(words.length), y, words, { fg: bid ? palette.accent : palette.muted, bold: true });
    y += 1 + gap;
    drawHand(seat - 1);
    if (!isOpen) for (const [i, raise] of raises(state).entries()) drawButton(centred(35) + 6 * (i % 6), i < 6 ? 0 : 1, raise);
    if (bid && !winner(state)) drawButton(centred(6), 2, isOpen ? "roll" : "liar", isOpen ? palette.good : palette.bad);
  },
};
