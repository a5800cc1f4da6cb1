import type { Shared } from "@ballpark/platform";
import { type ReactElement, useState } from "react";
import { type Answer, Panel, Question } from "./dialog.tsx";
import { useKeys, useShell } from "./hooks.ts";
import { useTargets } from "./target.tsx";
import { Line } from "./text.tsx";

const OUTCOMES: Readonly<Record<Shared, string>> = {
  sent: "Shared.",
  copied: "Copied: paste it anywhere.",
};

const TITLE = "Tell a friend";

interface ShareProps {
  readonly line: string;
  readonly onClose: () => void;
}

/** Offers a line of text to send to a friend. */
export function ShareDialog(props: ShareProps): ReactElement {
  if (useShell().context.platform.page) return <ToSend {...props} />;
  return (
    <Panel title={TITLE}>
      <ToSelect {...props} />
    </Panel>
  );
}

function ToSend({ line, onClose }: ShareProps): ReactElement {
  const { page } = useShell().context.platform;
  const [how, setHow] = useState<Shared>();
  const answers: Answer[] = [
    [["s"], "share", async () => setHow(await page?.share?.(line))],
    [["enter", "space", "escape"], "go on", onClose],
  ];
  return (
    <Question title={TITLE} answers={answers} safeKeys={["s"]}>
      <Line>{line}</Line>
      <Line tone="good">{how && OUTCOMES[how]}</Line>
    </Question>
  );
}

function ToSelect({ line, onClose }: ShareProps): ReactElement {
  useKeys(onClose, { ignoresHeldKeys: true });
  // With nothing to press, the mouse is left to the terminal.
  useTargets(() => []);
  return (
    <>
      <Line>{line}</Line>
      <Line tone="muted">Select it to copy it, then press any key.</Line>
    </>
  );
}
