// Whole matches, through the package's exports.
import { Match, playOut, randomBot } from "@ballpark/core";
import { checkPlayouts } from "@ballpark/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FIELD, type Next, show } from "../test/play.ts";
import { type GoldenGoalConfig, goldenGoal } from "./mod.ts";

const SLOW = { timeout: 120_000 };

const configs = fc.record<GoldenGoalConfig>({
  kickoff: fc.constantFrom(1, 2),
  seconds: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 120 })),
  shotClock: fc.nat(10),
  skill: fc.boolean(),
  maxActions: fc.integer({ min: 1, max: 200 }),
});

function playRandomly(config: Partial<GoldenGoalConfig>, seed: string) {
  const match = new Match(goldenGoal, config, seed);
  const steps: Next[] = [];
  match.watch({ onStep: (_, step) => steps.push(step) });
  playOut(match, [randomBot, randomBot], { maxSteps: 1000 });
  return { end: match.state, steps };
}

test("random matches stay on the field, end in time, and agree with their events", SLOW, () => {
  const field = new Set<string>(FIELD);
  const property = fc.property(configs, fc.string(), (config, seed) => {
    const { end, steps } = playRandomly(config, seed);
    const zones = steps.flatMap(({ state }) => [state.p1, state.p2, state.ball]);
    expect(zones.filter((zone) => !field.has(`${zone}`))).toEqual([]);

    const events = steps.flatMap((step) => step.events);
    const actions = events.filter((event) => "action" in event);
    const bySeat = [1, 2].map((seat) => actions.filter((event) => event.seat === seat));
    const [one, two] = bySeat.map((own) => own.filter(({ type }) => type === "goal").length);
    const kicks = bySeat.map((own) => own.filter(({ action }) => action === "kick").length);
    expect(end.actions).toBeLessThanOrEqual(config.maxActions);
    expect(end).toMatchObject({
      actions: actions.length,
      score: [one, two],
      skill: config.skill ? kicks.map((count) => Math.min(5, count)) : null,
      result: { winner: one === two ? "draw" : one! > two! ? 1 : 2 },
    });
    expect(events.findIndex(({ type }) => type === "end")).toBe(events.length - 1);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("the same seed gives the same match", SLOW, () => {
  const record = (config: GoldenGoalConfig, seed: string) =>
    JSON.stringify(playRandomly(config, seed));
  const property = fc.property(configs, fc.string(), (config, seed) => {
    expect(record(config, seed)).toBe(record(config, seed));
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test("a recorded match stays the same for as long as the rules version does", () => {
  const { end, steps } = playRandomly({ seconds: 300, skill: true }, "ballpark");
  const summary = `version ${goldenGoal.rulesVersion}: ${steps.length} steps, score ${end.score}, at ${show(end)}`;
  expect(summary).toMatchInlineSnapshot(`"version 1: 406 steps, score 0,1, at 4,0 1,0 0,1 1"`);
});

const combinations = ([1, 2] as const).flatMap((kickoff) =>
  [0, 60].flatMap((seconds) =>
    [0, 10].flatMap((shotClock) =>
      [false, true].flatMap((skill) =>
        [0, 40].map((maxActions) => ({ kickoff, seconds, shotClock, skill, maxActions })),
      ),
    ),
  ),
);

test.each(combinations)("the Game contract holds with %j", SLOW, (config) => {
  const totals = checkPlayouts(goldenGoal, { config: () => config, matches: 30, maxSteps: 1000 });
  expect(totals.steps).toBeGreaterThan(500);
  expect(totals.finished).toBe(30);
});
