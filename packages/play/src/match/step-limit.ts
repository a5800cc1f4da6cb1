import type { GameEntry } from "../games/entry.ts";

const TURNS = 10_000;
const SECONDS = 30 * 60;

/** After so many steps, a match between bots is called a draw. */
export function stepLimitOf({ game, stepLimit }: GameEntry, config: object): number {
  const usual = game.realTime ? Math.ceil(SECONDS * game.stepsPerSecond) : TURNS;
  return stepLimit?.(game.parseConfig(config), usual) ?? usual;
}
