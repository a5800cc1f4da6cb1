import { isSolo } from "@ballpark/play/match/participants.ts";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { HighScore } from "@ballpark/play/replays/records.ts";
import { highScoreOf } from "@ballpark/play/replays/records.ts";
import type { ReactElement } from "react";
import { useEffect, useState } from "react";
import { useShell } from "../ui/hooks.ts";
import { Line } from "../ui/text.tsx";

/** The place that a finished game has earned among the high scores, once the records have been read. */
export function useHighScore({
  path,
  setup,
}: Pick<RecordedMatch, "path" | "setup">): HighScore | undefined {
  const { context } = useShell();
  const [record, setRecord] = useState<HighScore>();
  const isAlone = isSolo(setup);
  useEffect(() => {
    // If the store is unusable, the journal has already said so.
    if (isAlone) highScoreOf(context, path).then(setRecord, () => {});
  }, [context, isAlone, path]);
  return record;
}

export function HighScoreLine({ record }: { record: HighScore | undefined }): ReactElement | null {
  const stars = useShell().look.ascii ? "***" : "★★★";
  if (!record) return null;
  if (record.rank > 1)
    return <Line tone="good">{`Number ${record.rank} for ${record.category}`}</Line>;
  return (
    <Line tone="good" bold inverse>{` ${stars} New best for ${record.category}! ${stars} `}</Line>
  );
}
