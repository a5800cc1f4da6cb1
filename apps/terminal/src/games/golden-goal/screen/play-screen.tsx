import { goldenGoal } from "@ballpark/golden-goal";
import { type ReactElement, useState } from "react";
import { systemTime } from "../../../system-time.ts";
import { useOnClose, useShell } from "../../../ui/hooks.ts";
import { rematchOf } from "../../players.ts";
import { Session } from "../../session.ts";
import { Table } from "../match/table.ts";
import { ReviewView } from "../review/review-view.tsx";
import type { GoldenGoalSession, GoldenGoalSetup } from "../setup.ts";
import { PitchView } from "./pitch-view.tsx";

export function PlayScreen({ setup }: { setup: GoldenGoalSetup }): ReactElement {
  const { settings } = useShell();
  const [session] = useState(() => new Session(goldenGoal, setup, settings));
  useOnClose(session.close);
  return <SessionScreen session={session} />;
}

export function SessionScreen({ session }: { session: GoldenGoalSession }): ReactElement {
  const shell = useShell();
  const [table] = useState(
    () => new Table(session, systemTime, () => shell.events.emit("interrupt", "resume")),
  );
  const [isReviewing, setReviewing] = useState(false);
  useOnClose(() => table.close());
  if (isReviewing)
    return (
      <ReviewView turns={table.turns} names={table.names} onClose={() => setReviewing(false)} />
    );
  const rematch = (): void => {
    const { connection, setup, match } = session;
    if (connection) connection.askForRematch();
    else
      shell.replace(
        <PlayScreen
          setup={{
            ...rematchOf(setup),
            config: goldenGoal.rematch?.(match.config) ?? match.config,
          }}
        />,
      );
  };
  return <PitchView table={table} onReview={() => setReviewing(true)} onRematch={rematch} />;
}
