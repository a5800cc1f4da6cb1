import { Line, Question } from "@ballpark/ui";
import type { ReactElement } from "react";

interface WarningProps {
  readonly wish: "coach" | "hint";
  readonly onAgree: () => void;
  readonly onRefuse: () => void;
}

export function RecordsWarning({ wish, onAgree, onRefuse }: WarningProps): ReactElement {
  return (
    <Question
      title={wish === "hint" ? "Take a hint?" : "Turn the coach on?"}
      answers={[
        [["y"], wish === "hint" ? "show the hint" : "turn it on", onAgree],
        [["n", "escape"], "play on without", onRefuse],
      ]}
    >
      <Line>This game will then not count for your records.</Line>
    </Question>
  );
}
