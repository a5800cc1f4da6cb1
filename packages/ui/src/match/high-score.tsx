import type { Context } from "@ballpark/play";
import { isNarrow, playSound } from "@ballpark/play";
import type { RecordedMatch } from "@ballpark/play/match";
import { HUMAN, isSolo, MACHINE, playersOf } from "@ballpark/play/match";
import type { Placing, Table } from "@ballpark/play/replays";
import { achievementOf, HighScores } from "@ballpark/play/replays";
import type { Best } from "@ballpark/plugin";
import type { ReactElement } from "react";
import { useEffect, useRef, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { Line, useFit } from "../components/text.tsx";
import type { Shell } from "../shell.ts";

const DAY_MS = 86_400_000;

export function highScoresOf({ memory, context }: Shell): HighScores {
  if (!memory.has("high scores")) memory.set("high scores", new HighScores(context));
  return memory.get("high scores") as HighScores;
}

/** The table that a match of an endless game is heading for: where a point by a person would be filed. */
export function tableOf(context: Context, { entry, match }: RecordedMatch): Table | undefined {
  if (!entry.isEndless) return undefined;
  const { game, config, seed } = match;
  const score = achievementOf(context, {
    game: game.id,
    rules: game.rulesVersion,
    config: config as Record<string, unknown>,
    seed,
    players: playersOf([{ who: HUMAN }, MACHINE], ["", ""]),
    started: "",
    tags: [],
    end: { winner: 2, steps: 1, score: [1, 0], calls: {} },
  });
  return score && { game: game.id, category: score.category, daily: score.daily };
}

/** Gives the score to beat. It arrives with a frame, and not with a render. */
export function useBest(recorded: RecordedMatch): () => Best | undefined {
  const shell = useShell();
  const [table] = useState(() => tableOf(shell.context, recorded));
  const found = useRef<number>(undefined);
  useEffect(() => {
    const show = (score: number): void => {
      found.current = score;
      shell.display.draw();
    };
    // If the store is unusable, the journal has already said so.
    if (table)
      highScoresOf(shell)
        .bestIn(table)
        .then(show, () => {});
  }, [shell, table]);
  const dayStart = Date.parse(table?.daily ?? "");
  return () => {
    const sinceDayStart = shell.context.platform.date() - dayStart;
    return (
      table && {
        score: found.current ?? 0,
        isAtStake: found.current !== undefined && recorded.people.length > 0 && recorded.counts,
        isTodays: sinceDayStart >= 0 && sinceDayStart < DAY_MS,
      }
    );
  };
}

/** The place that a finished game has earned among the high scores, once that is known. */
export function useHighScore({
  path,
  setup,
}: Pick<RecordedMatch, "path" | "setup">): Placing | undefined {
  const shell = useShell();
  const { context } = shell;
  const [record, setRecord] = useState<Placing>();
  const isAlone = isSolo(setup);
  useEffect(() => {
    // If the store is unusable, the journal has already said so.
    if (isAlone && path)
      highScoresOf(shell)
        .placingOf(path)
        .then(setRecord, () => {});
  }, [shell, isAlone, path]);
  const isBest = record?.rank === 1;
  useEffect(() => playSound(context, isBest ? "new-best" : undefined), [context, isBest]);
  return record;
}

/** `beside` is how many cells of its row are taken by something else. */
export function HighScoreLine({
  record,
  beside,
}: {
  record: Placing | undefined;
  beside: number;
}): ReactElement | null {
  const { look, size } = useShell();
  const fit = useFit();
  const stars = look.ascii ? "***" : "★★★";
  if (!record?.rank) return null;
  // A narrow window has no room for both the stars and the category.
  const around = isNarrow(size) ? "" : ` ${stars}`;
  const category = fit(record.category, size.width - 16 - 2 * around.length - beside);
  if (record.rank > 1) return <Line tone="good">{`Number ${record.rank} for ${category}`}</Line>;
  return <Line tone="good" bold inverse>{`${around} New best for ${category}!${around} `}</Line>;
}
