// The player's mistakes in stored games, as puzzles.
import type { PlaybackOf, Seat } from "@ballpark/core";
import { ofSeat, otherSeat } from "@ballpark/core";
import { goldenGoal, rateActions } from "@ballpark/golden-goal";
import { messageOf, yieldToEvents } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { peopleIn, type Tag } from "@ballpark/play/match";
import { leftAsItIs, loadReplay, loadSummary } from "@ballpark/play/replays";
import type { GoldenGoal } from "../rules.ts";
import { idOf, type Puzzle, puzzleAt, WRONG } from "./puzzle.ts";
import { PUZZLES } from "./puzzle-progress.ts";
import { solve } from "./solve.ts";

/** Older games are not opened, so the wait does not grow with their number. */
const GAMES_SEARCHED = 500;
const MISTAKES_AT_ONCE = 20;
const STEPS_PER_SLICE = 500;

/** It names the game too, so a mistake that is made again comes back. */
export function mistakeKey({ id, origin }: Puzzle): string {
  return `${id} ${origin?.started}`;
}

/** Those that are not yet put right: the latest game first, and within a game the costliest. */
export async function findMistakes(context: Context): Promise<Puzzle[]> {
  const { platform, progress, notices } = context;
  const mended = new Set(progress.read(PUZZLES).mended);
  const seen = new Set<string>();
  const found: Puzzle[] = [];
  for (const { path } of platform.store.games().slice(0, GAMES_SEARCHED)) {
    if (found.length >= MISTAKES_AT_ONCE) break;
    await yieldToEvents(platform);
    try {
      const mistakes = await mistakesAt(context, path, seen);
      found.push(...mistakes.filter((each) => !mended.has(mistakeKey(each))));
    } catch (error) {
      notices.tell(leftAsItIs(messageOf(error)), "mistakes");
    }
  }
  return found.slice(0, MISTAKES_AT_ONCE);
}

/** Whose mistakes count: of two people at one keyboard, the first. */
function ownSeat(context: Context, path: string): Seat | undefined {
  const { game, players, tags } = loadSummary(context, path);
  // A replay does not say which actions came before it was taken over.
  if (game !== goldenGoal.id || tags.includes("taken-over" satisfies Tag)) return undefined;
  return peopleIn({ participants: players })[0];
}

/** One game's mistakes in positions that are not among `seen`, to which they are added. */
async function mistakesAt(context: Context, path: string, seen: Set<string>): Promise<Puzzle[]> {
  const seat = ownSeat(context, path);
  if (!seat) return [];
  const playback = (await loadReplay(context, path)).playback as PlaybackOf<GoldenGoal>;
  await solve(context.platform, playback.state.skill !== null);
  const { players, started } = playback.replay;
  const opponent = ofSeat(players, otherSeat(seat)).name;
  const found: { puzzle: Puzzle; loss: number }[] = [];
  while (playback.position < playback.length) {
    if ((playback.position + 1) % STEPS_PER_SLICE === 0) await yieldToEvents(context.platform);
    const before = playback.state;
    const events = playback.next()?.events ?? [];
    const played = events.find((event) => "action" in event)?.action;
    const wasForced = events.some(({ type }) => type === "shot-clock");
    if (!played || wasForced || before.turn !== seat || seen.has(idOf(before))) continue;
    const loss = rateActions(before).find(({ action }) => action === played)?.loss ?? 0;
    if (loss < WRONG) continue;
    seen.add(idOf(before));
    found.push({ puzzle: { ...puzzleAt(before), origin: { played, opponent, started } }, loss });
  }
  return found.sort((a, b) => b.loss - a.loss).map(({ puzzle }) => puzzle);
}
