import { botView, Match, playOut, randomBot } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import { Random } from "@ballpark/rng-clock";
import { expect, test, vi } from "vitest";
import { SCORED } from "../../test/games.ts";
import { battleship, cups, dealt, kuhn, liarsDice } from "../../test/secret-games.ts";
import { searchBot } from "./search-bot.ts";

const LONG = { timeout: 20_000 };
const ships = battleship(5, [3, 2]);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

function choices(game, count, changes = {}, seat = 1) {
  const state = { ...game.start({}), ...changes };
  const bot = searchBot(game, { steps: 3000 });
  return times(count, (seed) => bot(botView(game, state, seat, new Random(seed))));
}

const always = (...args) => [...new Set(choices(args[0], 5, ...args.slice(1)))].join();

/** The mean of a measure of its games against random play, in which it changes seats. */
function againstRandom(game, games, steps, measure = (match, seat) => match.winner === seat) {
  const bots = [searchBot(game, { steps }), randomBot];
  const play = (round) => {
    const match = new Match(game, {}, `${round}`);
    playOut(match, round % 2 ? bots.toReversed() : bots);
    return Number(measure(match, 1 + (round % 2)));
  };
  return mean(times(games, play));
}

test.each([cups, kuhn, liarsDice, ships])("test game %# keeps the contract", (game) => {
  expect(checkPlayouts(game, { config: () => ({}), matches: 3, maxSteps: 50 }).finished).toBe(3);
});

test("it finds a coin under one of nine cups one time in nine", () => {
  const bot = searchBot(cups, { steps: 50 });
  const found = times(900, (seed) => playOut(new Match(cups, {}, `${seed}`), [bot, bot]) === 1);
  expect(Math.abs(mean(found) - 1 / 9)).toBeLessThan(0.03);
});

test("it beats random play at Liar's Dice", LONG, () => {
  expect(againstRandom(liarsDice, 40, 2000)).toBeGreaterThan(0.8);
});

test("it beats random play at Battleship", LONG, () => {
  expect(againstRandom(ships, 24, 4000)).toBeGreaterThan(0.8);
});

test("it wins chips from random play at Kuhn poker", LONG, () => {
  const chips = ({ state }, seat) => (seat === 1 ? state.chips : -state.chips);
  expect(againstRandom(kuhn, 300, 500, chips)).toBeGreaterThan(0.2);
});

test("its choices follow from its view and its stream, whatever is hidden", () => {
  const own = [1, 4, 4];
  const [first, second] = [own, [6, 6, 6]].map((other) =>
    choices(liarsDice, 4, { hands: [own, other] }),
  );
  expect(first).toEqual(second);
});

test.each([
  ["it will see", true, "guess"],
  ["stays hidden", false, "settle"],
])("it knows the worth of guessing a coin that %s", (_, isShown, best) => {
  const legal = ({ asked }) => (asked ? ["0", "1"] : ["guess", "settle"]);
  const next = ({ hands }, input, roll) => {
    if (input === "settle") return { winner: roll < 0.7 ? 1 : 2 };
    if (input === "guess") return { asked: true, shown: isShown ? hands[1] : null };
    return { winner: input === `${hands[1]}` ? 1 : 2 };
  };
  expect(always(dealt((random) => random.int(0, 1), {}, legal, next))).toBe(best);
});

test.each([
  [0.9, "bet"],
  [0.1, "fold"],
])("with a weak hand, where %d of hands are strong, it chooses to %s", (strong, best) => {
  const legal = ({ turn }) => (turn === 1 ? ["bet", "fold"] : ["call", "yield"]);
  const next = ({ hands }, input, roll) => {
    const chance = { fold: 0.45, yield: 0.7, call: Number(hands[0]) }[input];
    return input === "bet" ? { turn: 2 } : { winner: roll < chance ? 1 : 2 };
  };
  const game = dealt((random) => random.float() < strong, {}, legal, next);
  const all = choices(game, 10, { hands: [false, false] });
  expect(all.filter((input) => input === best).length).toBeGreaterThan(7);
});

test.each([
  [1, 0.25],
  [2, 0.5],
])("when both act at once, seat %i mixes as the odds demand", LONG, (seat, share) => {
  const CHANCES = { aa: 0.9, ab: 0.3, ba: 0.5, bb: 0.7 };
  const duel = dealt(
    () => 0,
    { turn: "both" },
    ["a", "b", "trip"],
    (_, { p1, p2 }, roll) => ({
      winner: roll < (CHANCES[p1 + p2] ?? Number(p2 === "trip")) ? 1 : 2,
    }),
  );
  const all = choices(duel, 100, {}, seat);
  expect(Math.abs(mean(all.map((input) => input === "a")) - share)).toBeLessThan(0.15);
  expect(mean(all.map((input) => input === "trip"))).toBeLessThan(0.03);
});

test("it plays for the lead in a match without an end", () => {
  const next = ({ score, turn }, input) => ({
    score: [score[0] + Number(input === "1"), score[1] + Number(input === "2")],
    turn: 3 - turn,
  });
  const game = dealt(() => 0, { score: [0, 0] }, ["1", "2", "pass"], next, SCORED);
  expect([always(game), always(game, { turn: 2 }, 2)]).toEqual(["1", "2"]);
});

test("alone, it never imagines for seat 2", () => {
  const seats = new Set();
  const imagine = (view, seat, random) => seats.add(seat) && cups.imagine(view, seat, random);
  choices({ ...cups, imagine }, 1);
  expect([...seats]).toEqual([1]);
});

test.each([
  [1, 401],
  [50_000, 5],
])("an imagine that draws %i times is asked %i times", (draws, asked) => {
  const imagine = vi.fn((view, _, random) => {
    for (let left = draws; left > 0; left--) random.float();
    return { ...view, hands: [0, 0] };
  });
  choices({ ...cups, imagine }, 1);
  expect(imagine).toHaveBeenCalledTimes(asked);
});

test("it answers even if no view ever comes again", () => {
  let asked = 0;
  const view = (state, seat) => ({ ...kuhn.view(state, seat), asked: asked++ });
  expect(choices({ ...kuhn, view }, 1)[0]).toMatch(/^(pass|bet)$/);
});

test("a game with a view and no imagine is refused", () => {
  expect(() => searchBot({ ...cups, imagine: undefined })).toThrow("has a view but no imagine");
});
