import type { KeyEvent, MouseEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { systemTime } from "../../system-time.ts";
import { PauseDialog } from "../../ui/dialog.tsx";
import {
  useBackdrop,
  useChanges,
  useInterruption,
  useKeys,
  useMouseTracking,
  useOnClose,
  useShell,
} from "../../ui/hooks.ts";
import type { Hint } from "../../ui/text.tsx";
import { freshSeed, namesOf } from "../players.ts";
import { Board } from "./board.tsx";
import { actionInWords, bestAction, ratingsFor } from "./coach.ts";
import { Director } from "./director.ts";
import { drawPitch } from "./draw-pitch.ts";
import { GoldenGoalHelp } from "./help.tsx";
import { LeaveDialog } from "./leave-dialog.tsx";
import { PitchLayout } from "./pitch-layout.ts";
import { ReviewView } from "./review-view.tsx";
import { type GoldenGoalSetup, rematchOf } from "./setup.ts";
import { Table } from "./table.ts";
import { useChooser } from "./use-chooser.ts";
import { useSolver } from "./use-solver.ts";

export function PlayScreen({ setup }: { setup: GoldenGoalSetup }): ReactElement {
  const shell = useShell();
  const [table] = useState(
    () =>
      new Table({
        setup,
        seed: setup.seed ?? freshSeed(),
        names: namesOf(setup.sitters, shell.settings),
        time: systemTime,
        onStall: () => shell.events.emit("interrupt", "resume"),
      }),
  );
  const [isReviewing, setReviewing] = useState(false);
  if (isReviewing)
    return (
      <ReviewView turns={table.turns} names={table.names} onClose={() => setReviewing(false)} />
    );
  const rematch = (): void => shell.replace(<PlayScreen setup={rematchOf(setup)} />);
  return <Pitch table={table} onReview={() => setReviewing(true)} onRematch={rematch} />;
}

interface PitchProps {
  readonly table: Table;
  readonly onReview: () => void;
  readonly onRematch: () => void;
}

function hintsFor(table: Table, isOver: boolean, hasCoach: boolean): Hint[] {
  const leave: Hint = ["q", "leave"];
  const undo: Hint[] = table.isCoached && table.people.length > 0 ? [["u", "take back"]] : [];
  if (isOver) return [["r", "rematch"], ["v", "review"], ...undo, leave];
  if (table.people.length === 0) return [["p", "pause"], ["c", "coach"], ["h", "help"], leave];
  const coaching: Hint[] = hasCoach ? [["?", "hint"], ...undo] : [["c", "coach"]];
  return [["Arrows", "pick"], ["Enter", "move"], ["k", "kick"], ...coaching, ["h", "help"], leave];
}

function Pitch({ table, onReview, onRematch }: PitchProps): ReactElement {
  const shell = useShell();
  const [director] = useState(
    () => new Director(table, systemTime, shell.display.draw, shell.look.reducedMotion),
  );
  const { state, turns, motion } = useChanges(director);
  const [hold, setHold] = useState<"help" | "pause" | "leave">();
  const [hasCoach, setCoach] = useState(table.isCoached);
  const [wantsHint, setWantsHint] = useState(false);
  const isSolved = useSolver(state.config.skill);
  const chooser = useChooser(table);
  const cursor = table.awaitsPerson && !motion ? chooser.cursor : undefined;
  const ratings = cursor && hasCoach && isSolved ? ratingsFor(state) : undefined;

  useLayoutEffect(
    () => (hold ? director.stop() : director.start(isSolved)),
    [director, hold, isSolved],
  );
  // A hint that is asked for early waits for the solver, and for the player's turn.
  useLayoutEffect(() => {
    if (!wantsHint || !ratings) return;
    const best = bestAction(state);
    chooser.point(
      best,
      `Hint: ${actionInWords(state, best)}. Press ${best === "kick" ? "k" : "Enter"}.`,
    );
    setWantsHint(false);
  });
  useOnClose(() => director.close());
  useInterruption((why) => {
    // A game that only waits for a person loses nothing by staying in view.
    const runsByItself = state.config.seconds > 0 || table.people.length === 0;
    if (!table.state.result && (why === "resume" || runsByItself)) setHold(hold ?? "pause");
  });
  useBackdrop((cells) =>
    drawPitch(
      cells,
      { state: director.state, motion: director.motion, cursor, ratings },
      shell.look,
    ),
  );
  useMouseTracking("clicks");

  const coach = (isOn: boolean): void => {
    if (isOn) table.coach();
    setCoach(isOn);
  };
  const hint = (): void => {
    coach(true);
    setWantsHint(true);
  };
  const takeBack = (): void => {
    if (!table.isCoached) chooser.say("Press c first: only a coached game has take-backs.");
    else if (!table.takeBack()) chooser.say("There is nothing to take back.");
  };
  const onKey = (key: KeyEvent): void => {
    const isLeaving = key.name === "q" || key.name === "escape";
    if (key.name === "h") setHold("help");
    else if (key.name === "u") takeBack();
    else if (table.state.result) {
      if (key.name === "r") onRematch();
      else if (key.name === "v") onReview();
      else if (isLeaving) shell.back();
    } else if (key.name === "p") setHold("pause");
    else if (key.name === "c") coach(!hasCoach);
    else if (key.name === "?") hint();
    else if (isLeaving) setHold("leave");
    else if (table.awaitsPerson) chooser.onKey(key);
  };
  const onMouse = ({ action, x, y }: MouseEvent): void => {
    const zone = new PitchLayout(shell.terminal.size).zoneAt(x, y);
    if (action === "click" && zone && table.awaitsPerson) chooser.onClick(zone);
  };
  useKeys(onKey, { onMouse });

  const resume = (): void => setHold(undefined);
  return (
    <>
      <Board
        state={state}
        turns={turns}
        names={table.names}
        clocks={table}
        coach={hasCoach ? (isSolved ? "on" : "thinking") : "off"}
        notice={chooser.notice}
        hints={hintsFor(table, state.result !== null, hasCoach)}
      />
      {hold === "help" && <GoldenGoalHelp onClose={resume} />}
      {hold === "pause" && (
        <PauseDialog
          onResume={resume}
          onHelp={() => setHold("help")}
          onLeave={() => setHold("leave")}
        />
      )}
      {hold === "leave" && <LeaveDialog table={table} onClose={resume} />}
    </>
  );
}
