import { Match, playOut, randomBot } from "@ballpark/core";
import { Random } from "@ballpark/rng-clock";
import { describe, expect, test } from "vitest";
import { gameOf, inARow, pig, SCORED, sticks } from "../../test/games.ts";
import { ROUNDS, report } from "../../test/pairs.ts";
import { searchBot } from "./search-bot.ts";

const LONG = { timeout: 20_000 * ROUNDS };

function choices(game, times, { changes = {}, seat = undefined, steps = undefined } = {}) {
  const state = { ...game.start({}), ...changes };
  const view = { state, seat: seat ?? state.turn };
  const bot = searchBot(game, { steps });
  return Array.from({ length: times }, (_, seed) =>
    bot({ ...view, legal: game.legal(state, view.seat), random: new Random(seed) }),
  );
}

const always = (game, options) =>
  [...new Set(choices(game, 5, { steps: 3000, ...options }))].join();
const shareOf = (input, all) => all.filter((other) => other === input).length / all.length;

function againstRandom(name, game, games) {
  const results = { won: 0, drawn: 0, lost: 0 };
  for (let round = 0; round < games; round++) {
    const bots = [searchBot(game), randomBot];
    const winner = playOut(new Match(game, {}, `${round}`), round % 2 ? bots.toReversed() : bots);
    results[winner === "draw" ? "drawn" : winner === 1 + (round % 2) ? "won" : "lost"]++;
  }
  report(`search at ${name}: ${JSON.stringify(results)}`);
  return results;
}

describe("in turns", () => {
  test("it takes the winning number of sticks from every heap", LONG, () => {
    for (const left of [2, 3, 5, 6, 7, 9, 10, 11, 13, 14, 15, 21])
      for (const turn of [1, 2])
        expect(new Set(choices(sticks, ROUNDS, { changes: { left, turn } }))).toEqual(
          new Set([`${left % 4}`]),
        );
  });

  test("it never loses tic-tac-toe to random play", LONG, () => {
    const { won, drawn, lost } = againstRandom("tic-tac-toe", inARow(3, 3, 3), 8 * ROUNDS);
    expect(lost).toBe(0);
    expect(won).toBeGreaterThan(drawn);
  });

  test("it answers a corner with the centre, as all else loses", () => {
    const changes = { board: [1, 0, 0, 0, 0, 0, 0, 0, 0], turn: 2 };
    expect(always(inARow(3, 3, 3), { changes, steps: undefined })).toBe("4");
  });

  test("it beats random play at four in a row", LONG, () => {
    expect(againstRandom("four in a row", inARow(7, 6, 4, true), 2 * ROUNDS).won).toBe(2 * ROUNDS);
  });

  test("it sees a win in one among hundreds of inputs", () => {
    const board = Array.from({ length: 225 }, (_, cell) => Number(cell < 4));
    expect(always(inARow(15, 15, 5), { changes: { board }, steps: 1000 })).toBe("4");
  });

  test("it plays for the result, even if the lower score wins", () => {
    const next = (_, input) => ({ score: [Number(input), 50], winner: input < 50 ? 1 : 2 });
    expect(always(gameOf({ score: [0, 50] }, ["1", "900"], next, SCORED))).toBe("1");
  });
});

describe("with chance", () => {
  test("it keeps the turn while the pot is small, and banks a win", () => {
    expect(always(pig, { changes: { pot: 4, turn: 2 }, steps: undefined })).toBe("roll");
    expect(always(pig, { changes: { pot: 30, turn: 2 } })).toBe("bank");
  });

  test.each([
    ["it will see", true, "guess"],
    ["is still to come", false, "settle"],
  ])("it knows the worth of guessing a coin that %s", (_, isShown, best) => {
    const legal = ({ asked }) => (asked ? ["true", "false"] : ["guess", "settle"]);
    const next = ({ coin }, input, roll) => {
      if (input === "settle") return { winner: roll < 0.7 ? 1 : 2 };
      if (input === "guess") return { asked: true, coin: isShown ? roll < 0.5 : null };
      return { winner: input === `${coin ?? roll < 0.5}` ? 1 : 2 };
    };
    expect(always(gameOf({}, legal, next, { fingerprint: () => 0 }))).toBe(best);
  });

  test("it weighs outcomes that never repeat", () => {
    const next = (_, input, roll) => ({ roll, winner: roll < Number(input) ? 1 : 2 });
    expect(always(gameOf({}, ["0.5", "0.55", "0.2"], next))).toBe("0.55");
  });
});

describe("when both act at once", () => {
  // Seat 1's chances. Neither can be exploited with "a" at 25% for seat 1 and at 50% for seat 2.
  const CHANCES = { aa: 0.9, ab: 0.3, ba: 0.5, bb: 0.7 };
  const duel = gameOf({ turn: "both" }, ["a", "b", "trip"], (_, { p1, p2 }, roll) => ({
    winner: roll < (CHANCES[p1 + p2] ?? Number(p2 === "trip")) ? 1 : 2,
  }));

  test.each([
    [1, 0.25],
    [2, 0.5],
  ])("seat %i mixes as the odds demand", LONG, (seat, share) => {
    const all = choices(duel, 150 * ROUNDS, { seat, steps: 1000 });
    report(`search mixes ${shareOf("a", all)} for ${share}, and trips ${shareOf("trip", all)}`);
    expect(Math.abs(shareOf("a", all) - share)).toBeLessThan(0.12);
    expect(shareOf("trip", all)).toBeLessThan(0.02);
  });

  test.each([1, 2])("seat %i does not count on seeing the other's pick", (turn) => {
    const legal = ({ turn }) => (turn === "both" ? ["a", "b"] : ["duel", "settle"]);
    const gameFor = (odds) =>
      gameOf({ turn }, legal, (_, input, roll) => {
        if (input === "duel") return { turn: "both" };
        if (input === "settle") return { winner: roll < odds ? turn : 3 - turn };
        return { winner: input.p1 === input.p2 ? 1 : 2 };
      });
    expect([always(gameFor(0.7)), always(gameFor(0.3))]).toEqual(["settle", "duel"]);
  });
});

describe("alone", () => {
  test.each([
    [1, 1],
    [2, 1000],
    [1, 0.001],
  ])("it goes for a high score when %i wins anyway, in points of %d", (winner, unit) => {
    const next = ({ score, left }, input) => ({
      score: [score[0] + unit * (input === "dig" ? 2 : 1), 0],
      left: left - 1,
      winner: input === "stop" || left === 1 ? winner : null,
    });
    const game = gameOf({ score: [0, 0], left: 8 }, ["stop", "dig", "scratch"], next, SCORED);
    const match = new Match(game, {}, "alone");
    playOut(match, [searchBot(game), randomBot]);
    expect(match.state.score[0]).toBeCloseTo(16 * unit, 6);
  });

  test("it finds a far way out without a score, and does not dawdle", () => {
    const WAYS = { n: [0, 1], s: [0, -1], e: [1, 0], w: [-1, 0] };
    const game = gameOf({ at: [0, 0] }, Object.keys(WAYS), ({ at }, way) => {
      const to = at.map((place, axis) => place + WAYS[way][axis]);
      return { at: to, winner: `${to}` === "5,5" ? 1 : null };
    });
    expect(
      playOut(new Match(game, {}, "out"), [searchBot(game), randomBot], { maxSteps: 20 }),
    ).toBe(1);
  });
});

describe("in a match without an end", () => {
  test.each([1, 2])("seat %i plays for the lead", (turn) => {
    const next = ({ score, turn }, input) => ({
      score: [score[0] + Number(input === "1"), score[1] + Number(input === "2")],
      turn: 3 - turn,
    });
    expect(always(gameOf({ score: [0, 0], turn }, ["1", "2", "pass"], next, SCORED))).toBe(
      `${turn}`,
    );
  });

  test.each([1, 7, 500])("it keeps near a budget of %i steps", (steps) => {
    for (const growth of [0, 1]) {
      let taken = 0;
      const game = gameOf({ count: 0 }, ["a", "b"], ({ count }) => {
        taken++;
        return { count: count + growth };
      });
      expect(choices(game, 1, { steps })[0]).toMatch(/^[ab]$/);
      expect(taken).toBeGreaterThanOrEqual(steps);
      expect(taken).toBeLessThanOrEqual(2 * steps);
    }
  });
});

test("a seed gives the same choices, and seeds differ", () => {
  const openings = () => choices(inARow(3, 3, 3), 10, { steps: 200 });
  expect(openings()).toEqual(openings());
  expect(new Set(openings()).size).toBeGreaterThan(1);
});

describe("with a limit of time", () => {
  /** What it plays, and how long it takes, if each step takes so many milliseconds. */
  function timed(rules, stepMs, { changes = {}, ms = 4000 } = {}) {
    let now = 0;
    const step = (...args) => {
      now += stepMs;
      return rules.step(...args);
    };
    const bot = searchBot({ ...rules, step }, { limit: { ms, time: { now: () => now } } });
    const state = { ...rules.start({}), ...changes };
    const random = new Random(1);
    const input = bot({ state, seat: 1, legal: rules.legal(state, 1), random });
    return { input, now, place: random.save() };
  }
  const four = inARow(7, 6, 4, true);

  test("a search that takes three quarters of it is the same as without", () => {
    expect(timed(four, 0.3)).toEqual(timed(four, 0.3, { ms: Infinity }));
  });

  test.each([
    ["open", {}],
    ["secret", { view: (state) => state, imagine: (view) => view }],
  ])("slow %s rules get an answer in time", (_, parts) => {
    expect(timed({ ...four, ...parts }, 100).now).toBeLessThan(4500);
  });

  test("it still sees a win in one", () => {
    const changes = { board: [1, 1, 0, 2, 2, 0, 0, 0, 0] };
    expect(timed(inARow(3, 3, 3), 100, { changes }).input).toBe("2");
  });
});

test("a single legal input takes no search", () => {
  expect(always(gameOf({}, ["only"], () => expect.unreachable()))).toBe("only");
});

test("a match that is over is refused", () => {
  expect(() => always(sticks, { changes: { winner: 1 } })).toThrow("the match is over");
});

test.each([0, 1.5, Infinity, Number.NaN])("a budget of %d steps is refused", (steps) => {
  expect(() => searchBot(sticks, { steps })).toThrow(`whole number of steps above 0, not ${steps}`);
});

test("a limit goes by the system's time, unless it is given another", () => {
  const bot = searchBot(pig, { steps: Number.MAX_SAFE_INTEGER, limit: { ms: 5 } });
  const match = new Match(pig, {}, "seed");
  expect(playOut(match, [bot, randomBot])).not.toBeNull();
});
