import type { CellBuffer } from "@ballpark/ascii-renderer";
import { Question } from "@ballpark/ui/components/dialog.tsx";
import { useShell } from "@ballpark/ui/components/hooks.ts";
import { Line } from "@ballpark/ui/components/text.tsx";
import { WindowCanvas } from "@ballpark/ui/components/window-canvas.tsx";
import type { MatchProps } from "@ballpark/ui/match/game-screens.ts";
import { highScoresOf } from "@ballpark/ui/match/high-score.tsx";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import { ARCADE_TRACK } from "../../match/controls.ts";
import type { Arcade } from "../../rules.ts";
import { HoldDialog } from "../../screen/hold-dialog.tsx";
import { useCourt } from "../../screen/use-court.ts";
import { Cabinet } from "../picture/cabinet.ts";
import { courtRow, isTooSmall, layOut, SMALLEST } from "../picture/layout.ts";
import { ClosingCard } from "./closing-card.tsx";
import { ArcadeHelp } from "./help.tsx";
import { LiveRun } from "./live-run.ts";

const COUNT_IN_MS = 900;

/** While the ball flies, React renders nothing. */
export function MatchScreen({ recorded, onRematch }: MatchProps<Arcade>): ReactElement {
  const shell = useShell();
  const { setup, match } = recorded;
  const [run] = useState(() => new LiveRun(recorded, () => shell.context.platform.date()));
  const [cabinet] = useState(() => new Cabinet());
  const driver = useCourt<Arcade>(recorded, {
    track: ARCADE_TRACK,
    paddleOf: ({ right, court }) => ({ top: right.top, height: court.paddleHeight }),
    rowAt: (y) => courtRow(layOut(shell.size, match.state.court, shell.look.ascii), y),
    onTick: (state, events) => run.observe({ state, events }),
    countInMs: () => (match.steps > 0 ? COUNT_IN_MS : 0),
    startsWithHelp: !setup.isRematch,
  });
  const { hold, isOver } = driver;
  const isCramped = isTooSmall(shell.size);
  useLayoutEffect(() => {
    if (isCramped && !hold) driver.holdFor("pause");
  }, [driver, hold, isCramped]);
  useEffect(() => {
    // If the store is unusable, the journal has already said so.
    run.findBest(highScoresOf(shell)).then(shell.display.draw, () => {});
  }, [run, shell]);
  const draw = (cells: CellBuffer): void => {
    if (!isCramped) cabinet.draw(cells, run.sceneOf(driver), shell.look);
  };

  const dialog = (): ReactElement | null => {
    if (isOver) return <ClosingCard run={run} onRematch={onRematch} />;
    if (isCramped && hold !== "leave") return <Cramped onLeave={() => driver.holdFor("leave")} />;
    const help = <ArcadeHelp config={match.config} onClose={() => driver.resume()} />;
    return <HoldDialog driver={driver} help={help} />;
  };
  return (
    <>
      <WindowCanvas draw={draw} />
      {dialog()}
    </>
  );
}

function Cramped({ onLeave }: { onLeave: () => void }): ReactElement {
  const { size, settings } = useShell();
  return (
    <Question title="Paused" answers={[[[settings.keys.leave, "escape"], "leave", onLeave]]}>
      <Line>{`The arcade needs a window of ${SMALLEST.width} x ${SMALLEST.height}.`}</Line>
      <Line>{`This one is ${size.width} x ${size.height}: make it bigger.`}</Line>
    </Question>
  );
}
