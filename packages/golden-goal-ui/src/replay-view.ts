import { type CellBuffer, printable, textWidth } from "@ballpark/ascii-renderer";
import type { Pair, PlaybackOf } from "@ballpark/core";
import type { GoldenGoalState } from "@ballpark/golden-goal";
import { goldenGoal } from "@ballpark/golden-goal";
import { beforeRestart, scorerOf } from "@ballpark/golden-goal-coach/match/goal.ts";
import type { GoldenGoal, GoldenGoalTurn } from "@ballpark/golden-goal-coach/rules.ts";
import { verdict } from "@ballpark/golden-goal-coach/words/commentary.ts";
import {
  COMMENTARY_TURNS,
  commentaryFor,
  standing,
} from "@ballpark/golden-goal-coach/words/standing.ts";
import type { ReplayView } from "@ballpark/play/games/entry.ts";
import type { Look } from "@ballpark/play/look/look.ts";
import { historyOf } from "@ballpark/play/match/history.ts";
import { walkoverInWords } from "@ballpark/play/replays/walkover.ts";
import { drawPitch } from "./pitch/draw-pitch.ts";
import { PitchLayout } from "./pitch/pitch-layout.ts";
import type { PitchScene } from "./pitch/pitch-scene.ts";

/** Each step lasts a second in a replay. It rests, and then moves for this last share of it. */
const KICK_SHARE = 0.6;
const MOVE_SHARE = 0.15;
/** A goal is kicked at once, to leave the rest of its step to the celebration. */
const GOAL_SHARE = 0.45;
/** If play restarts, the ball stays in the net for this much of the next step. */
const LINGER_SHARE = 0.35;

/** Draws its own text, without Ink, so that a replay can be exported with no screen. */
export function createReplayView(playback: PlaybackOf<GoldenGoal>): ReplayView {
  const { replay } = playback;
  let turns = historyOf<GoldenGoal>(goldenGoal, replay);
  const start = turns.at(0)?.before ?? playback.state;
  return {
    size: { width: 80, height: 24 },
    draw(cells, look, position) {
      if (turns.length < replay.moves.length) turns = historyOf<GoldenGoal>(goldenGoal, replay);
      const steps = Math.min(Math.floor(position), turns.length);
      const seen = turns.leadingTo(steps, COMMENTARY_TURNS);
      const { recent, ...action } = momentOf(seen, turns.at(steps), position - steps, look);
      const state = recent.at(-1)?.state ?? start;
      drawPitch(cells, { state, ...action }, look);
      const name = (seat: 0 | 1): string =>
        printable(replay.players[seat].name, cells.width / 6, look.symbols.ellipsis);
      const names = [name(0), name(1)] as const;
      drawCaptions(cells, look, state, recent, names, walkoverInWords(replay, names));
    },
  };
}

interface Moment extends Pick<PitchScene, "motion" | "cheer"> {
  /** The latest turns whose outcome has been seen. */
  readonly recent: readonly GoldenGoalTurn[];
}

/** What is to be seen when a share of the next turn's second has passed. */
function momentOf(
  seen: readonly GoldenGoalTurn[],
  next: GoldenGoalTurn | undefined,
  passed: number,
  { reducedMotion }: Look,
): Moment {
  const last = seen.at(-1);
  const scorer = last && scorerOf(last);
  if (last && scorer && passed < LINGER_SHARE) {
    const recent = [...seen.slice(0, -1), beforeRestart(last)];
    return { recent, cheer: { seat: scorer, progress: 1 } };
  }
  const event = next?.events.find((each) => "action" in each);
  if (!next || !event || passed === 0) return { recent: seen };
  if (event.type === "goal") {
    if (passed < GOAL_SHARE)
      return { recent: seen, motion: { event, progress: passed / GOAL_SHARE } };
    const progress = (passed - GOAL_SHARE) / (1 - GOAL_SHARE);
    return { recent: [...seen, beforeRestart(next)], cheer: { seat: event.seat, progress } };
  }
  const share = event.action === "kick" ? KICK_SHARE : reducedMotion ? 0 : MOVE_SHARE;
  const progress = (passed - (1 - share)) / share;
  return { recent: seen, motion: progress > 0 ? { event, progress } : undefined };
}

function drawCaptions(
  cells: CellBuffer,
  { palette, symbols }: Look,
  state: GoldenGoalState,
  turns: readonly GoldenGoalTurn[],
  names: Pair<string>,
  walkover: string | undefined,
): void {
  const { top, grass, commentaryRows } = new PitchLayout(cells);
  const { seconds } = state.config;
  const timeLeft =
    seconds > 0 ? Math.max(0, seconds - (turns.at(-1)?.move.at ?? 0) / 1000) : undefined;
  const middle = standing(state, { timeLeft }, grass.width - 2);
  const second = `${symbols.backward} ${names[1]}`;
  const left = grass.x + 1;
  cells.text(left, top, `${names[0]} ${symbols.forward}`, { fg: palette.team1, bold: true });
  cells.text(grass.x + grass.width - 1 - textWidth(second), top, second, {
    fg: palette.team2,
    bold: true,
  });
  cells.text((cells.width - middle.length) / 2, top, middle, { fg: palette.text, bold: true });

  const bottom = grass.y + grass.height + commentaryRows;
  for (const [age, line] of commentaryFor(state, turns, names, commentaryRows)
    .reverse()
    .entries()) {
    cells.text(left, bottom - 1 - age, line, { fg: age === 0 ? palette.text : palette.muted });
  }
  if (state.result)
    cells.text(left, bottom, ` ${walkover ?? verdict(state.result, names)} `, {
      fg: palette.accent,
      bold: true,
      inverse: true,
    });
}
