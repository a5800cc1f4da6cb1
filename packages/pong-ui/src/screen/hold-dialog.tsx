import type { Game } from "@ballpark/core";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { LeaveDialog, PauseDialog } from "@ballpark/ui/components/dialog.tsx";
import type { ReactElement } from "react";

interface HoldProps<G extends Game> {
  readonly driver: TickDriver<G>;
  readonly help: ReactElement;
}

/** What is in front while a game stands still. */
export function HoldDialog<G extends Game>({ driver, help }: HoldProps<G>): ReactElement | null {
  const { hold, recorded } = driver;
  const resume = (): void => driver.resume();
  if (!hold) return null;
  if (hold === "help") return help;
  if (hold === "leave") return <LeaveDialog onStay={resume} outcome={recorded.onLeaving} />;
  return (
    <PauseDialog
      onResume={resume}
      onHelp={() => driver.holdFor("help")}
      onLeave={() => driver.holdFor("leave")}
    />
  );
}
