// Finds every puzzle, and puts them in the order of teaching.
import type { Action, Position, Zone } from "@ballpark/golden-goal";
import { legalActions, rateActions, reachableStates, zoneNamed } from "@ballpark/golden-goal";
import type { Platform } from "@ballpark/platform";
import { yieldToEvents } from "@ballpark/platform";
import { idOf, type Puzzle, puzzleAt, WRONG } from "./puzzle.ts";
import { solve } from "./solve.ts";
import { LEVELS, THEME_IDS } from "./themes.ts";

const POSITIONS_PER_SLICE = 300;

export async function findPuzzles(platform: Pick<Platform, "soon">): Promise<Puzzle[]> {
  await solve(platform, false);
  const found: Puzzle[] = [];
  let count = 0;
  for (const position of reachableStates()) {
    if (++count % POSITIONS_PER_SLICE === 0) await yieldToEvents(platform);
    if (standsForItsImages(position) && hasClearAnswer(position)) found.push(puzzleAt(position));
  }
  const routine = found.filter((puzzle) => !isInstructive(puzzle));
  return [found.filter(isInstructive), routine].flatMap((part) => [
    ...mixed(part.filter(({ level }) => level < LEVELS.length)),
    ...mixed(part.filter(({ level }) => level === LEVELS.length)),
  ]);
}

/** True of one among a position's mirror images. Ids are stored and shared, so this must never change. */
function standsForItsImages(position: Position): boolean {
  const { p1, p2, ball, turn } = position;
  if (turn !== 1) return false;
  const flip = ([x, y]: Zone): Zone => [x, 2 - y];
  const own = idOf(position);
  const flipped = idOf({ ...position, p1: flip(p1), p2: flip(p2), ball: flip(ball) });
  // Half lean to the top of the pitch and half to the bottom.
  return (p1[0] + p2[0] + ball[0]) % 2 === 0 ? own <= flipped : own >= flipped;
}

function hasClearAnswer(position: Position): boolean {
  const rated = rateActions(position);
  const others = rated.filter(({ loss }) => loss > 0);
  return (
    rated.length - others.length <= 2 &&
    others.length >= 2 &&
    others.every(({ loss }) => loss >= WRONG)
  );
}

/** Whether the obvious action, which the `medium` bot takes, can be wrong. */
export function isInstructive({ position, best }: Puzzle): boolean {
  return obviousActions(position).some((action) => !best.includes(action));
}

function obviousActions(position: Position): Action[] {
  const moves = legalActions(position).filter((action) => action !== "kick");
  if (moves.length < legalActions(position).length) return ["kick"];
  const [x, y] = position.ball;
  const gaps = moves.map(zoneNamed).map(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)));
  return moves.filter((_, index) => gaps[index] === Math.min(...gaps));
}

/** Each theme goes from easy to hard, and is spread evenly among the others. */
function mixed(puzzles: readonly Puzzle[]): Puzzle[] {
  return THEME_IDS.flatMap((theme) =>
    puzzles
      .filter((puzzle) => puzzle.theme === theme)
      .sort((a, b) => a.level - b.level || scatter(a) - scatter(b))
      .map((puzzle, index, all) => ({ puzzle, place: index / all.length })),
  )
    .sort((a, b) => a.place - b.place)
    .map(({ puzzle }) => puzzle);
}

/** Keeps positions that look alike apart. */
function scatter({ id }: Puzzle): number {
  return Math.imul(Number(id), 0x9e3779b1) >>> 0;
}
