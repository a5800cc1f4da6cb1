import { counts } from "@ballpark/play/match/participants.ts";
import { Question } from "@ballpark/shell/ui/dialog.tsx";
import { Line } from "@ballpark/shell/ui/text.tsx";
import type { ReactElement } from "react";
import type { GoldenGoalDriver } from "../rules.ts";

/** Whether the game, played to its end, would be in the records. */
export function isForRecords({ recorded }: GoldenGoalDriver): boolean {
  const { people, setup, onLeaving } = recorded;
  return (
    people.length > 0 &&
    onLeaving === "kept" &&
    !recorded.hasTag("coached") &&
    !recorded.hasTag("seeded") &&
    counts([...(setup.past?.tags ?? []), ...(setup.tags ?? [])])
  );
}

interface WarningProps {
  readonly wish: "coach" | "hint";
  readonly onAgree: () => void;
  readonly onRefuse: () => void;
}

export function RecordsWarning({ wish, onAgree, onRefuse }: WarningProps): ReactElement {
  return (
    <Question
      title={wish === "hint" ? "Take a hint?" : "Turn the coach on?"}
      harmless="n"
      answers={[
        [["y"], wish === "hint" ? "show the hint" : "turn it on", onAgree],
        [["n", "escape"], "play on without", onRefuse],
      ]}
    >
      <Line>This game will then not count for your records.</Line>
    </Question>
  );
}
