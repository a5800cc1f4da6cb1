import type { Shared } from "@ballpark/platform";
import { type ReactElement, useState } from "react";
import { type Answer, Question } from "./dialog.tsx";
import { useShell } from "./hooks.ts";
import { Line } from "./text.tsx";

const OUTCOMES: Readonly<Record<Shared, string>> = {
  sent: "Shared.",
  copied: "Copied: paste it anywhere.",
};

/** Offers a line of text to send to a friend. */
export function ShareDialog({
  line,
  onClose,
}: {
  readonly line: string;
  onClose(): void;
}): ReactElement {
  const { page } = useShell().context.platform;
  const [note, setNote] = useState(page ? "Only this line is shared." : "Select it to copy it.");
  const answers: Answer[] = [[["enter", "space", "escape"], "go on", onClose]];
  const share = async (): Promise<void> => {
    const how = await page?.share?.(line);
    if (how) setNote(OUTCOMES[how]);
  };
  if (page) answers.unshift([["s"], "share", share]);
  return (
    <Question title="Tell a friend" answers={answers} safeKeys={["s", "enter", "space"]}>
      <Line>{line}</Line>
      <Line tone="muted">{note}</Line>
    </Question>
  );
}
