import { isSolo } from "@ballpark/play/match/participants.ts";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { Placing } from "@ballpark/play/replays/placing.ts";
import { HighScores } from "@ballpark/play/replays/placing.ts";
import { playSound } from "@ballpark/play/sound/play-sound.ts";
import type { ReactElement } from "react";
import { useEffect, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { Line, useFit } from "../components/text.tsx";
import type { Shell } from "../shell.ts";

export function highScoresOf({ memory, context }: Shell): HighScores {
  if (!memory.has("high scores")) memory.set("high scores", new HighScores(context));
  return memory.get("high scores") as HighScores;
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
  const category = fit(record.category, size.width - 24 - beside);
  if (record.rank > 1) return <Line tone="good">{`Number ${record.rank} for ${category}`}</Line>;
  return <Line tone="good" bold inverse>{` ${stars} New best for ${category}! ${stars} `}</Line>;
}
