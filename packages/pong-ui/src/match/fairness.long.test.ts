import { Match, playOut } from "@ballpark/core";
import { bots, type PongConfig, pong } from "@ballpark/pong";
import { describe, expect, it } from "vitest";
import type { Keyboard } from "../../test/person.ts";
import { personAt } from "../../test/person.ts";

const SIZES = [
  { width: 60, height: 10 },
  { width: 80, height: 24 },
  { width: 120, height: 40 },
  { width: 200, height: 60 },
];
const KEYBOARDS: readonly (Keyboard & { name: string })[] = [
  { name: "releases", scheme: "hold" },
  { name: "fast repeat", scheme: "glide", repeat: { delayMs: 250, perSecond: 30 } },
  { name: "slow repeat", scheme: "glide", repeat: { delayMs: 660, perSecond: 12 } },
  { name: "the latch", scheme: "latch" },
];
const BALLS = 400;
const MATCHES = 10;

/** The percentage of balls that go back in Handball. A tip bounce scores, but is no return. */
function returned(keyboard: Keyboard, size: Partial<PongConfig>): number {
  const match = new Match(pong, { ...size, lives: BALLS }, "fair");
  const person = personAt(keyboard);
  let returns = 0;
  let heading = 0;
  const balls = (): number => returns + BALLS - match.state.lives;
  match.watch({
    onStep: (_, { state: { ball } }) => {
      if (heading > 0 && ball.vx < 0) returns++;
      heading = ball.vx;
    },
  });
  while (balls() < BALLS) playOut(match, [person, person], { maxSteps: match.steps + 1000 });
  return Math.round((100 * returns) / balls());
}

function winsAgainstEasy(keyboard: Keyboard, size: Partial<PongConfig>): number {
  return Array.from({ length: MATCHES }, (_, game) =>
    playOut(new Match(pong, { ...size, versus: true }, `fair ${game}`), [
      personAt(keyboard),
      bots.easy,
    ]),
  ).filter((winner) => winner === 1).length;
}

describe.each(KEYBOARDS)("a modelled person with $name", { timeout: 120_000 }, (keyboard) => {
  it("returns most balls, and about as many on every size", async ({ annotate }) => {
    const shares = SIZES.map((size) => returned(keyboard, size));
    await annotate(`% returned: ${shares.join(", ")}`);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(keyboard.repeat ? 78 : 90);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(15);
  });

  it("beats easy on every size", async ({ annotate }) => {
    const wins = SIZES.map((size) => winsAgainstEasy(keyboard, size));
    await annotate(`wins in ${MATCHES}: ${wins.join(", ")}`);
    expect(Math.min(...wins)).toBeGreaterThanOrEqual(keyboard.name === "slow repeat" ? 4 : 9);
  });
});
