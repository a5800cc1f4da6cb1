import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { systemTime } from "../../../system-time.ts";
import { PauseDialog } from "../../../ui/dialog.tsx";
import {
  useBackdrop,
  useChanges,
  useInterruption,
  useKeyLabels,
  useKeys,
  useMouseTracking,
  useOnClose,
  useShell,
} from "../../../ui/hooks.ts";
import { Director } from "../match/director.ts";
import type { Table } from "../match/table.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import { actionInWords, bestAction, ratingsFor } from "../words/coach.ts";
import { Board } from "./board.tsx";
import { EndingsDialog } from "./endings-dialog.tsx";
import { GoldenGoalHelp } from "./help.tsx";
import { hintsFor, offerNotice, onlineNews } from "./key-hints.ts";
import { useChooser } from "./use-chooser.ts";
import { useSolver } from "./use-solver.ts";

interface PitchProps {
  readonly table: Table;
  readonly onReview: () => void;
  readonly onRematch: () => void;
}

/** The pitch and its text, taking keys and clicks. */
export function PitchView({ table, onReview, onRematch }: PitchProps): ReactElement {
  const shell = useShell();
  const [director] = useState(
    () => new Director(table, systemTime, shell.display.draw, shell.look.reducedMotion),
  );
  const { state, turns, motion } = useChanges(director);
  const [hold, setHold] = useState<"help" | "pause" | "leave">();
  const [hasCoach, setCoach] = useState(table.isCoached);
  const [wantsHint, setWantsHint] = useState(false);
  const isSolved = useSolver(state.config.skill);
  const { connection } = table.session;
  const { keys } = shell.settings;
  const labels = useKeyLabels();
  const chooser = useChooser(table, keys.kick);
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
      `Hint: ${actionInWords(state, best)}. Press ${best === "kick" ? labels.kick : "Enter"}.`,
    );
    setWantsHint(false);
  });
  useOnClose(() => director.close());
  useInterruption((why) => {
    // A game that only waits for a person loses nothing by staying in view.
    const runsByItself = state.config.seconds > 0 || table.people.length === 0;
    const shouldPause = connection ? why !== "focus" : why === "resume" || runsByItself;
    if (!table.state.result && shouldPause) setHold(hold ?? "pause");
  });
  useBackdrop((cells) =>
    drawPitch(
      cells,
      { state: director.state, motion: director.motion, cursor, ratings, kickKey: labels.kick },
      shell.look,
    ),
  );
  useMouseTracking("clicks");

  const coach = (isOn: boolean): void => {
    if (isOn) table.coach();
    setCoach(isOn);
    chooser.say(undefined);
  };
  const hint = (): void => {
    coach(true);
    setWantsHint(true);
  };
  const takeBack = (): void => {
    if (!table.isCoached)
      chooser.say(`Press ${labels.coach} first: only a coached game has take-backs.`);
    else if (!table.takeBack()) chooser.say("There is nothing to take back.");
  };
  const onKey = (key: KeyEvent): void => {
    const isLeaving = key.name === keys.leave || key.name === "escape";
    // The keys of the final screen must not act before the goal has been seen.
    if (table.state.result && !state.result) return;
    if (key.name === keys.help) setHold("help");
    else if (connection && [keys.undo, keys.coach, keys.hint].includes(key.name))
      chooser.say("A network match has no coach.");
    else if (key.name === keys.undo) takeBack();
    else if (table.state.result) {
      if (key.name === "r") onRematch();
      else if (key.name === "v") onReview();
      else if (isLeaving) shell.back();
    } else if (key.name === keys.pause) setHold("pause");
    else if (key.name === keys.coach) coach(!hasCoach);
    else if (key.name === keys.hint) hint();
    else if (isLeaving) setHold("leave");
    else if (table.awaitsPerson) chooser.onKey(key);
  };
  const onMouse = ({ action, x, y }: TerminalMouseEvent): void => {
    const zone = new PitchLayout(shell.terminal.size).zoneAt(x, y);
    if (action === "click" && zone && table.awaitsPerson) chooser.onClick(zone);
  };
  useKeys(onKey, { onMouse });

  const shown = state.result && hold !== "help" ? undefined : hold;
  const resume = (): void => setHold(undefined);
  const news = onlineNews(table, state);
  return (
    <>
      <Board
        state={state}
        turns={turns}
        names={table.names}
        clocks={table}
        coach={hasCoach ? (isSolved ? "on" : "thinking") : "off"}
        notice={chooser.notice ?? offerNotice(table, labels)}
        news={news && `  ${news}`}
        hints={hintsFor(table, state.result !== null, hasCoach, labels)}
      />
      {shown === "help" && <GoldenGoalHelp isOnline={connection !== undefined} onClose={resume} />}
      {shown === "pause" && (
        <PauseDialog
          onResume={resume}
          onHelp={() => setHold("help")}
          onLeave={() => setHold("leave")}
        />
      )}
      {shown === "leave" && <EndingsDialog table={table} onClose={resume} />}
    </>
  );
}
