import type { ArcadeEvent, Events, Run } from "./state.ts";

const POINTS = { return: 10, edge: 30, piece: 25, graze: 50, target: 100, goal: 150 } as const;
const RETURNS_A_STEP = 4;
const TOP_MULTIPLIER = 8;

/** A7: adds points as the rally and the pick-up multiply them, and returns how many that made. */
export function earn(run: Run, base: number): number {
  const points = base * run.multiplier * (run.pickUp === "double" ? 2 : 1);
  run.score = [run.score[0] + points, 0];
  return points;
}

export function reward(run: Run, type: keyof typeof POINTS, events: Events): void {
  const { x, y } = run.ball;
  events.push({ type, x, y, points: earn(run, POINTS[type]) } satisfies ArcadeEvent);
}

export function setRally(run: Run, rally: number, events: Events): void {
  const multiplier = Math.min(TOP_MULTIPLIER, 1 + Math.floor(rally / RETURNS_A_STEP));
  if (multiplier > run.multiplier) events.push({ type: "multiplier", number: multiplier });
  run.rally = rally;
  run.bestRally = Math.max(run.bestRally, rally);
  run.multiplier = multiplier;
}
