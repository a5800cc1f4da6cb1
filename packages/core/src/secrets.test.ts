import { Random } from "@ballpark/rng-clock";
import { expect, test } from "vitest";
import { cards } from "../test/cards.ts";
import { race } from "../test/race.ts";
import { Match } from "./match.ts";
import { playOut, randomBot } from "./play-out.ts";
import { botRandom, eventsFor, moveFor, viewOf } from "./secrets.ts";

const EVENTS = ["A card is laid.", { seat: 1, held: ["a"] }];
const MOVE = { p1: "a", p2: "b", at: 5, key: "k" };

test("a game with no view hides nothing, and copies nothing", () => {
  const { state } = new Match(race, {}, "");
  expect(viewOf(race, state, null)).toBe(state);
  expect(eventsFor({ ...race, viewEvent: () => undefined }, EVENTS, 2)).toBe(EVENTS);
  expect(moveFor(race, MOVE, 2)).toBe(MOVE);
  expect(botRandom({ game: race, seed: "s" }, "bot", 1).save()).toEqual(
    new Random("s", "bot", 1).save(),
  );
});

test("the seed decides the deal", () => {
  const [first, again, other] = ["a", "a", "b"].map((seed) => new Match(cards, {}, seed).state);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("each seat, and a spectator, has its own view", () => {
  const state = { hands: [["a"], ["b", "c"]] };
  expect([1, 2, null].map((seat) => viewOf(cards, state, seat).hands)).toEqual([
    [["a"], 2],
    [1, ["b", "c"]],
    [1, 2],
  ]);
});

test("only events that are text are heard, unless viewEvent says otherwise", () => {
  expect(eventsFor(cards, EVENTS, 1)).toEqual([EVENTS[0]]);
  const game = { ...cards, viewEvent: (event, seat) => (event.seat === seat ? event : undefined) };
  expect([1, 2].map((seat) => eventsFor(game, EVENTS, seat))).toEqual([[EVENTS[1]], []]);
});

test("a move is heard without the other's input or the key of its roll", () => {
  expect([1, 2, null].map((seat) => moveFor(cards, MOVE, seat))).toEqual([
    { p1: "a", p2: "", at: 5 },
    { p1: "", p2: "b", at: 5 },
    { p1: "", p2: "", at: 5 },
  ]);
  expect(moveFor(cards, { call: "resign-1" }, null)).toEqual({ call: "resign-1" });
});

test("a bot's stream repeats for a seed, and is no ordinary stream of it", () => {
  const places = ["a", "b"].flatMap((seed) =>
    [1, 1, 2].flatMap((seat) => [botRandom({ game: cards, seed }, seat), new Random(seed, seat)]),
  );
  expect(new Set(places.map((random) => `${random.save()}`)).size).toBe(8);
});

test("playOut gives a bot only its view, and such a stream", () => {
  const match = new Match(cards, {}, "a");
  const seen = [];
  const spy = (view) => seen.push([view.state.hands, view.random.save()]) && randomBot(view);
  const [first, second] = match.state.hands;
  playOut(match, [spy, spy], { maxSteps: 2 });
  expect(seen).toEqual([
    [[first, 2], botRandom(match, "bot", 1).save()],
    [[1, second], botRandom(match, "bot", 2).save()],
  ]);
});
