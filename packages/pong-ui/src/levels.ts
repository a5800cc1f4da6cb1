import type { Level, PongState } from "@ballpark/pong";

interface Naming {
  readonly name: string;
  readonly about: string;
}

export const LEVELS: Readonly<Record<Level, Naming>> = {
  1: { name: "Handball", about: "You against the wall" },
  2: { name: "RoboPong", about: "A robot that never misses" },
  3: { name: "Singularity", about: "After five seconds, something bends the ball" },
  4: { name: "Rails", about: "Two rails that break where the ball hits them" },
};

const OPEN_COURT = { name: "Open court", about: "Nothing between the paddles" };

/** In versus a player has the left side, so neither the wall nor the robot sets a level apart. */
export const COURTS: Readonly<Record<Level, Naming>> = { ...LEVELS, 1: OPEN_COURT, 2: OPEN_COURT };

/** The name of the level, or in versus of the court. */
export function levelName({ config, level }: PongState): string {
  return (config.versus ? COURTS : LEVELS)[level].name;
}
