import { CellBuffer } from "@ballpark/ascii-renderer";
import { Match } from "@ballpark/core";
import { remember } from "@ballpark/play";
import { type ArcadeState, arcade, arcadeBots } from "@ballpark/pong";
import { Random } from "@ballpark/rng-clock";
import { expect, it } from "vitest";
import { testLook } from "../../../test/looks.ts";
import { bigText } from "./big-text.ts";
import { Cabinet } from "./cabinet.ts";
import { ArcadeEffects } from "./effects.ts";
import { layOut } from "./layout.ts";
import type { Scene } from "./scene.ts";

const ASCII = testLook({ ascii: true });
const STILL = testLook({ reducedMotion: true });
const START = arcade.start(arcade.parseConfig({}));
const IN_PLAY = { ...START, card: 0, countdown: 0 };
const WINDOWS = [
  [60, 17],
  [76, 23],
  [80, 24],
  [120, 40],
  [160, 47],
  [200, 60],
  [220, 70],
  [300, 30],
] as const;

function draw(scene: Partial<Scene>, look = testLook(), width = 80, height = 24): CellBuffer {
  const cells = new CellBuffer(width, height);
  new Cabinet().draw(cells, { state: IN_PLAY, effects: new ArcadeEffects(), ...scene }, look);
  return cells;
}

function textOf(changes: Partial<ArcadeState>, look = ASCII): string {
  return draw({ state: { ...IN_PLAY, ...changes } }, look)
    .lines()
    .join("\n");
}

/** Some moments of a bot's run, as far as the stage that has every hazard. */
function* scenesOfARun(): Generator<Scene> {
  const match = new Match(arcade, {}, "1");
  const [random, recent] = [new Random(1), []];
  while (match.state.stage.number <= 8) {
    const { state } = match;
    const p1 = arcadeBots.hard({ state, random, seat: 1, legal: arcade.legal(state, 1) });
    remember(arcade, recent, match.play({ p1 }));
    if (match.steps % 97 === 0)
      yield { state: match.state, effects: new ArcadeEffects(recent, 1000), best: 1000 };
  }
}

it.each(WINDOWS)("keeps the court whole and in proportion at %i × %i", (width, height) => {
  const { court } = layOut({ width, height }, START.court, false);
  expect(Math.min(court.x, court.y)).toBeGreaterThanOrEqual(0);
  const spare = [width - court.x - court.width, height - court.y - court.height];
  expect(Math.min(...spare)).toBeOneOf([0, 1, 2]);
  // A cell is twice as tall as it is wide, and the court is 80 by 42 with floor and ceiling.
  expect(Math.abs(court.height - (court.width * 42) / 80 / 2)).toBeLessThan(1);
});

it.each(WINDOWS)("keeps the clock in sight beside a long score at %i × %i", (width, height) => {
  const state: ArcadeState = { ...IN_PLAY, score: [1_234_560, 0], clock: 60 * 88, hasShield: true };
  const lines = draw({ state, best: 7_654_320 }, testLook(), width, height).lines();
  const shows = (size: number): boolean =>
    bigText("1:28", size, testLook()).every((row) =>
      lines.some((line) => line.trimEnd().endsWith(row.trimEnd())),
    );
  expect([0, 1, 2, 3].some(shows)).toBe(true);
});

it.each([
  [40, 20],
  [40, 26],
  [42, 38],
  [80, 55],
])("shows every word of a card and its pick-ups upright at %i × %i", (width, height) => {
  const stage = {
    ...START.stage,
    number: 12,
    hasRobot: true,
    hasRails: true,
    hasSingularity: true,
  };
  for (const x of [46, 76]) {
    const state: ArcadeState = { ...START, stage, offer: { kinds: ["double", "time"], x } };
    const text = draw({ state, best: 12_345 }, ASCII, width, height).lines().join("\n");
    const panel = ["SCORE 0", "TIME 1:30", "STAGE 12 Mayhem", "LIVES 3", "BEST 12345"];
    const card = ["M A Y H E M", "The singularity wakes and pulls"];
    const offer = ["Move left:", "double points,", "shorter paddle", "more time on the"];
    for (const words of [...panel, ...card, ...offer]) expect(text).toContain(words);
    expect(text).toMatch(/ DOUBLE .* TIME /);
  }
});

it("keeps the ball in sight through an upright run, and the paddle on the last row", () => {
  for (const scene of scenesOfARun()) {
    const lines = draw(scene, ASCII, 40, 20).lines();
    expect(lines.join("")).toMatch(/^[ -~]+$/);
    expect(lines.at(-1)).toContain("##");
    const row = lines[4 + Math.min(15, Math.floor((Math.max(0, scene.state.ball.x) * 16) / 80))];
    if (scene.state.card === 0) expect(row).toContain("O");
  }
});

it("shows a shield beside the lives, whatever else is held", () => {
  expect(textOf({ hasShield: true, pickUp: "double" })).toContain("LIVES 3+1 DOUBLE");
  expect(textOf({ pickUp: "time" })).toMatch(/LIVES 3 *$/m);
});

it("announces a smash and a singularity in words, so that neither needs colour", () => {
  expect(textOf({ left: { top: 5, isCharged: true } })).toContain("SMASH COMING");
  expect(textOf({ left: { top: 5, isCharged: false } })).not.toContain("SMASH");
  const singularity = { x: 28, y: 20, phase: "waking", isGrazed: false } as const;
  expect(textOf({ singularity })).toContain("THE SINGULARITY WAKES");
});

it("keeps to ASCII through a run, and never hides the ball", () => {
  for (const scene of scenesOfARun()) {
    const lines = draw(scene, ASCII).lines();
    expect(lines.join("")).toMatch(/^[ -~]+$/);
    expect(lines.map((line) => line[Math.min(79, Math.floor(scene.state.ball.x))])).toContain("O");
    expect(draw(scene, ASCII, 200, 60).lines().join("")).toMatch(/^[ -~]+$/);
  }
});

it("has no trail, sparks or swirl with reduced motion", () => {
  const ball = { x: 60, y: 20, vx: 1, vy: 0 };
  const singularity = { x: 28, y: 20, phase: "pulling", isGrazed: false } as const;
  const state = { ...IN_PLAY, ball, singularity };
  const effects = new ArcadeEffects(
    Array.from({ length: 11 }, (_, step) => ({
      state: { ...state, ball: { ...ball, x: 50 + step } },
      events: [{ type: "wall", x: 50 + step, y: 1 }],
    })),
  );
  const later = { state: { ...state, ticks: 20 }, effects };
  expect(draw(later, STILL).lines()).toEqual(draw({ state }, STILL).lines());
  expect(draw(later).lines()).not.toEqual(draw({ state }).lines());
});
