import type { GameEntry } from "../games/entry.ts";

const TURNS = 10_000;
const SECONDS = 30 * 60;

/** After so many steps, a match between bots is called a draw. */
export function stepLimitOf(entry: GameEntry, config: object): number {
  const { game } = entry;
  const usual = game.realTime ? Math.ceil(SECONDS * game.stepsPerSecond) : TURNS;
  return entry.stepLimitOf?.(game.parseConfig(config), usual) ?? usual;
}
