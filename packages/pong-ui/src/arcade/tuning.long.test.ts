// The arcade is tuned against a model of a person. `--reporter=verbose` prints the figures.
import { Match, playOut } from "@ballpark/core";
import { arcade, arcadeBots } from "@ballpark/pong";
import { describe, expect, it } from "vitest";
import { arcadePerson, follower, NEWCOMER, PRACTISED } from "../../test/arcade-players.ts";
import { TAPPING } from "../../test/person.ts";

const RUNS = 41;
const TICKS_A_MINUTE = 3600;
const KEYBOARDS = [
  { name: "releases", scheme: "hold" },
  { name: "the latch", scheme: "latch" },
  { name: "taps alone", scheme: "glide", repeat: TAPPING },
  { name: "fast repeat", scheme: "glide", repeat: { delayMs: 250, perSecond: 30 } },
  { name: "slow repeat", scheme: "glide", repeat: { delayMs: 660, perSecond: 12 } },
];

function runs(makePlayer, count = RUNS) {
  return Array.from({ length: count }, (_, index) => {
    const match = new Match(arcade, {}, `tuning ${index}`);
    const player = makePlayer();
    playOut(match, [player, player], { maxSteps: 60 * TICKS_A_MINUTE });
    return { ...match.state, minutes: match.steps / TICKS_A_MINUTE };
  });
}

function medians(played) {
  const median = (of) => played.map(of).sort((a, b) => a - b)[played.length >> 1];
  return {
    minutes: +median(({ minutes }) => minutes).toFixed(1),
    stage: median(({ stage }) => stage.number),
    score: median(({ score }) => score[0]),
  };
}

describe("the arcade's tuning", { timeout: 120_000 }, () => {
  it.for(KEYBOARDS)(
    "gives a newcomer with $name three to six minutes, and pays for practice",
    async (keyboard, { annotate }) => {
      const newcomer = medians(runs(() => arcadePerson(keyboard, NEWCOMER)));
      const practised = medians(runs(() => arcadePerson(keyboard, PRACTISED)));
      await annotate(JSON.stringify({ newcomer, practised }));
      expect(newcomer.minutes).toBeGreaterThanOrEqual(3);
      expect(newcomer.minutes).toBeLessThanOrEqual(6);
      expect(practised.score).toBeGreaterThan(1.5 * newcomer.score);
    },
  );

  it("ends mere ball-following within five minutes", async ({ annotate }) => {
    const played = runs(() => follower);
    const longest = Math.max(...played.map(({ minutes }) => minutes));
    await annotate(JSON.stringify({ ...medians(played), longest }));
    expect(longest).toBeLessThan(5);
  });

  it("ranks the bots", async ({ annotate }) => {
    const [easy, medium, hard] = Object.values(arcadeBots).map((bot) =>
      medians(runs(() => bot, 11)),
    );
    await annotate(JSON.stringify({ easy, medium, hard }));
    expect(medium.score).toBeGreaterThan(1.5 * easy.score);
    expect(hard.score).toBeGreaterThan(1.5 * medium.score);
  });
});
