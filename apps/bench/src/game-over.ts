// Times the end of a game in the built command: from the last key until the new best is on screen.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { usageOf, withBallpark } from "./probed-session.ts";
import { percentile } from "./statistics.ts";
import type { Figure } from "./suite.ts";

const ROUNDS = 41;
const REBUILD_MS = 120_000;

interface Sample {
  readonly ms: number;
  readonly residentMb: number;
}

/** `full` is a home with 100,000 games and no cache. */
export async function gameOverFigures(empty: string, full: string): Promise<Figure[]> {
  await gameOver(empty, 1);
  const first = await gameOver(full, 1);
  const [bare, laden]: [Sample[], Sample[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(await gameOver(empty, round + 2));
    laden.push(await gameOver(full, round + 2));
  }
  const compare = (name: string, field: keyof Sample, unit: string): Figure[] => {
    const [none = 0, many = 0] = [bare, laden].map((samples) =>
      percentile(
        samples.map((sample) => sample[field]),
        50,
      ),
    );
    return [
      { name: `${name}, no games`, value: none, unit },
      { name: `${name}, 100,000 games`, value: many, unit },
      {
        name: `${name}, 100,000 games ÷ none`,
        value: many / none,
        unit: "×",
        aim: { atMost: 1.1 },
      },
    ];
  };
  return [
    ...compare("game over", "ms", "ms"),
    ...compare("memory at game over", "residentMb", "MB"),
    { name: "first game over, 100,000 games and no cache", value: first.ms, unit: "ms" },
  ];
}

/** The game is over in one move, with a set score, so that the moment of its end is known. */
function gameOver(home: string, score: number): Promise<Sample> {
  const isFirst = score === 1;
  const path = join(home, "one-move.mjs");
  writeFileSync(
    path,
    `export default {
      game: {
        id: "one-move",
        start: () => 0,
        seats: (score) => (score ? [] : [1]),
        legal: () => ["finish"],
        step: () => ({ state: ${score}, events: [] }),
        winner: (score) => (score ? 1 : null),
        score: (score) => [score, 0],
      },
      draw() {},
    };`,
  );
  return withBallpark(["play", path], { env: { BALLPARK_HOME: home } }, async (session) => {
    await session.waitFor("finish");
    const isShown = (): boolean => session.screen.text.includes("New best");
    const start = performance.now();
    session.send("\r");
    // Rebuilding the cache on a busy machine can take longer than a session would wait.
    while (isFirst && performance.now() - start < REBUILD_MS && !isShown()) await setTimeout(10);
    await session.waitFor(isShown);
    const ms = performance.now() - start;
    return { ms, residentMb: (await usageOf(session)).residentMb };
  });
}
