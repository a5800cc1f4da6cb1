// One block for each rule in docs/golden-goal.md.
import { type BotView, Match, playOut } from "@ballpark/core";
import { describe, expect, test } from "vitest";
import {
  act,
  at,
  call,
  everyPosition,
  FIELD,
  kickTo,
  legal,
  type Next,
  show,
  start,
  tally,
} from "../test/play.ts";
import { type Action, carrier, type GoldenGoalState, goldenGoal, isOnShotClock } from "./mod.ts";

const kinds = ({ events }: Next): string[] => events.map(({ type }) => type);
const summary = (next: Next): string => `${kinds(next).join(" ")}: ${show(next.state)}`;
const evenly = (zones: readonly string[], count: number) =>
  Object.fromEntries(zones.map((zone) => [zone, count]));
const landings = (state: GoldenGoalState, rolls: number) =>
  tally(rolls, (roll) => `${act(state, "kick", roll).state.ball}`);
const timed = (score: [number, number], config = {}): GoldenGoalState => ({
  ...start({ seconds: 60, ...config }),
  score,
});

describe("play", () => {
  test("G1 the side that starts has the ball on 2,1, and the other stands in its own goal", () => {
    expect(show(start())).toBe("2,1 4,1 2,1 1");
    expect(show(start({ kickoff: 2 }))).toBe("0,1 2,1 2,1 2");
    expect(start()).toMatchObject({ score: [0, 0], actions: 0, result: null });
  });

  test("G2 sides alternate, after moves and kicks alike", () => {
    let state = start();
    const seats = [goldenGoal.seats(state)];
    for (const action of ["2,0", "4,2", "kick", "3,2"] as const) {
      state = act(state, action).state;
      seats.push(goldenGoal.seats(state));
    }
    expect(seats).toEqual([[1], [2], [1], [2], [1]]);
  });

  test("G2 nobody passes a turn, stands still or acts out of turn", () => {
    const match = new Match(goldenGoal, {}, "seed");
    expect(() => match.play({})).toThrow("player 1 must act");
    expect(() => match.play({ p1: "2,1" })).toThrow("cannot play");
    expect(() => match.play({ p1: "2,0", p2: "4,0" })).toThrow("not player 2's turn");
    expect(goldenGoal.legal(match.state, 2)).toEqual([]);
  });

  test.each([
    ["2,1", "1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2"],
    ["0,0", "0,1 1,0 1,1"],
    ["4,2", "3,1 3,2 4,1"],
    ["2,0", "1,0 1,1 2,1 3,0 3,1"],
    ["0,1", "0,0 0,2 1,0 1,1 1,2"],
  ])("G3 from %s a player moves to %s", (from, moves) => {
    expect(
      legal(at(`${from} 4,0 4,0 1`))
        .toSorted()
        .join(" "),
    ).toBe(moves);
    expect(
      legal(at(`4,0 ${from} 4,0 2`))
        .toSorted()
        .join(" "),
    ).toBe(moves);
  });

  test("G3 both players may stand in one zone", () => {
    expect(summary(act(at("1,1 2,2 4,0 1"), "2,2"))).toBe("run: 2,2 2,2 4,0 2");
  });

  test("G4 a move carries the ball along", () => {
    expect(summary(act(start(), "3,0"))).toBe("dribble: 3,0 4,1 3,0 2");
    expect(summary(act(start({ kickoff: 2 }), "1,2"))).toBe("dribble: 0,1 1,2 1,2 1");
  });

  test("G4 a ball that is neither carried nor kicked stays put", () => {
    expect(summary(act(at("1,1 4,1 3,0 1"), "2,1"))).toBe("run: 2,1 4,1 3,0 2");
    expect(summary(act(at("1,1 4,1 1,1 2"), "3,1"))).toBe("run: 1,1 3,1 1,1 1");
  });

  test("G4 a dribble into the opponent's zone hands the ball over", () => {
    const next = act(at("2,1 3,1 2,1 1"), "3,1");
    expect(summary(next)).toBe("handover: 3,1 3,1 3,1 2");
    expect(summary(act(next.state, "2,0"))).toBe("dribble: 3,1 2,0 2,0 1");
  });

  test("G4 a kick that lands on the opponent hands the ball over", () => {
    const next = kickTo(at("1,1 3,0 1,1 1"), "3,0");
    expect(summary(next)).toBe("intercept: 1,1 3,0 3,0 2");
    expect(legal(next.state)).toContain("kick");
  });

  test.each([
    ["1,1 3,1 1,1 2", 1],
    ["1,1 3,1 3,1 2", 2],
    ["1,1 1,1 1,1 1", 1],
    ["1,1 1,1 1,1 2", 2],
    ["1,1 3,1 2,1 1", null],
  ])("G4 in %s the ball is with %s", (position, seat) => {
    expect(carrier(at(position))).toBe(seat);
  });

  test("G5 a kick needs the ball and a column ahead, in every position", () => {
    const mayKick = ({ p1, p2, ball, turn }: GoldenGoalState): boolean =>
      turn === 1 ? `${p1}` === `${ball}` && p1[0] < 4 : `${p2}` === `${ball}` && p2[0] > 0;
    const wrong = everyPosition().filter((s) => legal(s).includes("kick") !== mayKick(s));
    expect(wrong.map(show)).toEqual([]);
  });

  test.each([
    ["2,1 4,1 2,1 1", FIELD.slice(9)],
    ["3,2 0,0 3,2 1", FIELD.slice(12)],
    ["0,1 4,0 4,0 2", FIELD.slice(0, 12)],
    ["3,1 1,1 1,1 2", FIELD.slice(0, 3)],
  ])("G5 in %s a kick lands evenly on the zones ahead", (position, targets) => {
    expect(landings(at(position), 120)).toEqual(evenly(targets, 120 / targets.length));
  });

  test("G5 the kicker stays put", () => {
    const { state, events } = kickTo(start(), "3,2");
    expect(show(state)).toBe("2,1 4,1 3,2 2");
    expect(events).toEqual([{ type: "loose", seat: 1, action: "kick", from: [2, 1], to: [3, 2] }]);
  });

  test.each([
    { position: "2,1 3,1 2,1 1", goal: "4,1", winner: 1, score: [1, 0] },
    { position: "1,1 4,0 4,0 2", goal: "0,1", winner: 2, score: [0, 1] },
  ] as const)("G6 a kick into $goal wins for $winner", ({ position, goal, winner, score }) => {
    const { state, events } = kickTo(at(position), goal);
    expect(state).toMatchObject({ score, result: { winner, ending: "goal" } });
    expect(events).toMatchObject([{ type: "goal" }, { type: "end", winner, ending: "goal" }]);
    expect([goldenGoal.winner(state), legal(state)]).toEqual([winner, []]);
  });

  test("G6 no other target scores", () => {
    const winners = tally(
      12,
      (roll) => `${goldenGoal.winner(act(at("0,0 1,1 0,0 1"), "kick", roll).state)}`,
    );
    expect(winners).toEqual({ 1: 1, null: 11 });
  });

  test.each([
    [1, "4,1", "save: 2,1 4,1 4,1 2"],
    [2, "0,1", "save: 0,1 2,1 0,1 1"],
  ] as const)("G7 the opponent in goal saves a kick by %i", (kickoff, goal, expected) => {
    const next = kickTo(start({ kickoff }), goal);
    expect(summary(next)).toBe(expected);
    expect(next.state).toMatchObject({ score: [0, 0], result: null });
  });

  test.each([
    ["3,1 2,0 3,1 1", "4,1"],
    ["1,1 2,0 1,1 1", "0,1"],
    ["2,0 1,1 1,1 2", "0,1"],
    ["2,0 3,1 3,1 2", "4,1"],
  ] as const)("G8 in %s carrying the ball into %s does nothing", (position, goal) => {
    const next = act(at(position), goal);
    expect([kinds(next), `${next.state.ball}`]).toEqual([["dribble"], goal]);
    expect(next.state).toMatchObject({ score: [0, 0], result: null });
  });

  test("G9 a tackle wins the ball and exactly one more action, a move or a kick", () => {
    const tackle = act(at("3,1 4,1 3,1 2"), "3,1");
    expect(summary(tackle)).toBe("tackle: 3,1 3,1 3,1 2");
    expect(summary(act(tackle.state, "2,0"))).toBe("dribble: 3,1 2,0 2,0 1");
    expect(summary(kickTo(tackle.state, "1,0"))).toBe("loose: 3,1 3,1 1,0 1");
    expect(summary(act(at("1,0 2,1 2,1 1"), "2,1"))).toBe("tackle: 2,1 2,1 2,1 1");
  });

  test("G9 reaching a loose ball earns no extra action", () => {
    expect(summary(act(at("2,1 4,1 3,0 1"), "3,0"))).toBe("collect: 3,0 4,1 3,0 2");
  });
});

describe("timed match", () => {
  const due = (state: GoldenGoalState, playedMs: number, waitedMs = 0) =>
    goldenGoal.dueCall?.(state, { playedMs, waitedMs });

  test("G10 goals are counted and the side that conceded kicks off", () => {
    const first = kickTo(at("3,0 1,1 3,0 1", timed([2, 0])), "4,1");
    expect(summary(first)).toBe("goal kick-off: 0,1 2,1 2,1 2");
    expect(first.events[1]).toEqual({ type: "kick-off", seat: 2 });
    const second = kickTo(at("3,0 1,1 1,1 2", first.state), "0,1");
    expect(summary(second)).toBe("goal kick-off: 2,1 4,1 2,1 1");
    expect(second.state).toMatchObject({ score: [3, 1], result: null });
  });

  test("G10 full time is due when the time is up, ahead of the shot clock", () => {
    expect(due(timed([0, 0]), 59_999)).toBeUndefined();
    expect(due(timed([0, 0]), 60_000)).toBe("full-time");
    expect(due(timed([1, 0]), 60_000, 10_000)).toBe("full-time");
  });

  test("G10 an untimed match has no full time", () => {
    expect(due(start(), 1e9, 1e9)).toBeUndefined();
    expect(() => call(start(), "full-time")).toThrow("cannot call");
  });

  test("G10 at full time the leader wins", () => {
    expect(call(timed([2, 1]), "full-time").state.result).toEqual({
      winner: 1,
      ending: "full-time",
    });
    const { state } = call(timed([0, 1]), "full-time");
    expect(state.result).toEqual({ winner: 2, ending: "full-time" });
    expect(due(state, 60_000)).toBeUndefined();
  });

  test("G10 a level match goes on from where it stands until the next goal", () => {
    const extra = call(at("3,0 1,1 1,1 2", timed([1, 1])), "full-time");
    expect(summary(extra)).toBe("extra-time: 3,0 1,1 1,1 2");
    expect(due(extra.state, 1e9, 1e9)).toBeUndefined();
    expect(kickTo(extra.state, "0,1").state).toMatchObject({
      score: [1, 2],
      result: { winner: 2, ending: "goal" },
    });
  });

  test("G10 only the referee's call ends the match, whatever time a move carries", () => {
    const match = new Match(goldenGoal, { seconds: 1 }, "seed");
    match.restore({ state: timed([1, 0], { seconds: 1 }), steps: 0 });
    match.play({ p1: "2,0", at: 1e9 });
    expect(match.winner).toBeNull();
    match.play({ call: "full-time" });
    expect(match.winner).toBe(1);
  });

  test("G10 the leader has ten seconds, or as many as the option says", () => {
    expect(isOnShotClock(timed([1, 0]))).toBe(true);
    expect(due(timed([1, 0]), 30_000, 9999)).toBeUndefined();
    expect(due(timed([1, 0]), 30_000, 10_000)).toBe("shot-clock");
    expect(due(timed([0, 1], { kickoff: 2, shotClock: 3 }), 30_000, 3000)).toBe("shot-clock");
  });

  test.each([
    ["a level side", timed([1, 1])],
    ["the side behind", timed([0, 1])],
    ["a leader when it is set to 0", timed([1, 0], { shotClock: 0 })],
  ])("G10 there is no shot clock for %s", (_, state) => {
    expect([isOnShotClock(state), due(state, 30_000, 30_000)]).toEqual([false, undefined]);
    expect(() => call(state, "shot-clock")).toThrow("cannot call");
  });

  test("G10 the shot clock makes a random legal move for the leader, never a kick", () => {
    const state = timed([1, 0]);
    const moves = "1,0 1,1 1,2 2,0 2,2 3,0 3,1 3,2".split(" ");
    const expected = moves.map((to) => `shot-clock dribble: ${to} 4,1 ${to} 2`);
    expect(tally(80, (roll) => summary(call(state, "shot-clock", roll)))).toEqual(
      evenly(expected, 10),
    );
    expect(goldenGoal.needsRoll(state, { call: "shot-clock" })).toBe(true);
  });

  test("G10 in a simulation each action takes one second", () => {
    const match = new Match(goldenGoal, { seconds: 7 }, "seed");
    playOut(match, [neverKicks, neverKicks], { maxSteps: 8 });
    expect(match.state).toMatchObject({ actions: 7, suddenDeath: true });
  });
});

describe("skill", () => {
  const skilled = (position: string, skill: [number, number]) => ({
    ...at(position, start({ skill: true })),
    skill,
  });

  test("G11 skill starts at 0, and is absent unless asked for", () => {
    expect(start({ skill: true }).skill).toEqual([0, 0]);
    expect(kickTo(start(), "3,0").state.skill).toBeNull();
  });

  test("G11 a player gains 1 with each of their own kicks, up to 5", () => {
    const after = (position: string, skill: [number, number], action: Action) =>
      act(skilled(position, skill), action).state.skill;
    expect(after("2,1 4,1 2,1 1", [0, 3], "kick")).toEqual([1, 3]);
    expect(after("0,1 2,1 2,1 2", [0, 4], "kick")).toEqual([0, 5]);
    expect(after("0,1 2,1 2,1 2", [0, 5], "kick")).toEqual([0, 5]);
    expect(after("2,1 4,1 2,1 1", [2, 3], "2,0")).toEqual([2, 3]);
  });

  test("G11 a goal adds skill too, and the kick-off keeps it", () => {
    const state = {
      ...at("3,0 1,1 3,0 1", timed([0, 0], { skill: true })),
      skill: [1, 4] as const,
    };
    expect(kickTo(state, "4,1").state.skill).toEqual([2, 4]);
  });

  test.each([0, 1, 2, 3, 4, 5])("G11 at skill %i a target weighs 2 + skill × c", (skill) => {
    const total = 9 * 2 + (3 + 5) * skill;
    expect(landings(skilled("1,1 0,0 1,1 1", [skill, 5 - skill]), total * 10)).toEqual({
      ...evenly(["2,0", "2,1", "2,2"], 20),
      ...evenly(["3,0", "3,1", "3,2", "4,0", "4,2"], (2 + skill) * 10),
      "4,1": (2 + 3 * skill) * 10,
    });
    expect(landings(skilled("0,1 3,0 3,0 2", [5 - skill, skill]), total * 10)).toEqual({
      ...evenly(["2,0", "2,1", "2,2"], 20),
      ...evenly(["1,0", "1,1", "1,2", "0,0", "0,2"], (2 + skill) * 10),
      "0,1": (2 + 3 * skill) * 10,
    });
  });
});

describe("other endings", () => {
  test("G12 there is no action limit by default", () => {
    const match = new Match(goldenGoal, {}, "seed");
    expect(playOut(match, [neverKicks, neverKicks], { maxSteps: 1000 })).toBeNull();
  });

  test("G12 a level match is drawn on exactly the last action", () => {
    const match = new Match(goldenGoal, { maxActions: 500 }, "seed");
    playOut(match, [neverKicks, neverKicks], { maxSteps: 1000 });
    expect(match.steps).toBe(500);
    expect(match.state.result).toEqual({ winner: "draw", ending: "action-limit" });
  });

  test("G12 the leader wins at the limit", () => {
    const { result } = act(timed([1, 2], { maxActions: 1 }), "2,0").state;
    expect(result).toEqual({ winner: 2, ending: "action-limit" });
  });

  test("G12 a goal on the last action counts", () => {
    const leveller = kickTo(at("3,0 1,1 3,0 1", timed([0, 1], { maxActions: 1 })), "4,1");
    expect(kinds(leveller)).toEqual(["goal", "end"]);
    expect(leveller.state).toMatchObject({ score: [1, 1], result: { winner: "draw" } });
    const golden = kickTo(at("3,0 1,1 3,0 1", start({ maxActions: 1 })), "4,1");
    expect(golden.state.result).toEqual({ winner: 1, ending: "goal" });
  });

  test("G12 a forced move counts towards the limit, and full time does not", () => {
    expect(call(timed([1, 0], { maxActions: 1 }), "shot-clock").state.result?.winner).toBe(1);
    expect(call(timed([0, 0], { maxActions: 1 }), "full-time").state.result).toBeNull();
  });

  test.each([
    ["resign-1", 2, "resignation"],
    ["resign-2", 1, "resignation"],
    ["draw", "draw", "agreement"],
  ])("G12 %s ends a match whatever the turn and score", (name, winner, ending) => {
    for (const state of [start(), start({ kickoff: 2 }), timed([3, 0])]) {
      expect(call(state, name).state.result).toEqual({ winner, ending });
    }
  });
});

function neverKicks({ legal, random }: BotView<unknown, Action>): Action {
  return random.pick(legal.filter((action) => action !== "kick"));
}
