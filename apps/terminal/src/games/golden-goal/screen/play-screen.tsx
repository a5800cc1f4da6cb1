import { goldenGoal } from "@ballpark/golden-goal";
import type { KeyEvent, MouseEvent } from "@ballpark/terminal-io";
import { type ReactElement, useLayoutEffect, useState } from "react";
import type { Keys } from "../../../keys.ts";
import { peerNews } from "../../../net/online-game.ts";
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
import type { Hint } from "../../../ui/text.tsx";
import { rematchOf } from "../../players.ts";
import { Session } from "../../session.ts";
import { Director } from "../match/director.ts";
import { Table } from "../match/table.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import { ReviewView } from "../review/review-view.tsx";
import type { GoldenGoalSession, GoldenGoalSetup } from "../setup.ts";
import { actionInWords, bestAction, ratingsFor } from "../words/coach.ts";
import { Board } from "./board.tsx";
import { EndingsDialog } from "./endings-dialog.tsx";
import { GoldenGoalHelp } from "./help.tsx";
import { useChooser } from "./use-chooser.ts";
import { useSolver } from "./use-solver.ts";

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
  return <Pitch table={table} onReview={() => setReviewing(true)} onRematch={rematch} />;
}

interface PitchProps {
  readonly table: Table;
  readonly onReview: () => void;
  readonly onRematch: () => void;
}

function hintsFor(table: Table, isOver: boolean, hasCoach: boolean, labels: Keys): Hint[] {
  const leave: Hint = [labels.leave, "leave"];
  const undo: Hint[] =
    table.isCoached && table.people.length > 0 ? [[labels.undo, "take back"]] : [];
  const { connection } = table.session;
  const rematch: Hint[] = connection?.status === "closed" ? [] : [["r", "rematch"]];
  if (isOver) return [...rematch, ["v", "review"], ...undo, leave];
  if (table.people.length === 0)
    return [[labels.pause, "pause"], [labels.coach, "coach"], [labels.help, "help"], leave];
  if (connection && !table.awaitsPerson)
    return [[labels.pause, "pause"], [labels.help, "help"], leave];
  const coaching: Hint[] = hasCoach ? [[labels.hint, "hint"], ...undo] : [[labels.coach, "coach"]];
  return [
    ["Arrows", "pick"],
    ["Enter", "move"],
    [labels.kick, "kick"],
    ...(connection ? [] : coaching),
    [labels.help, "help"],
    leave,
  ];
}

function offerNotice(table: Table, labels: Keys): string | undefined {
  if (table.drawOffer) return `${table.drawOffer} To agree: ${labels.leave}, then d.`;
  return table.hasOfferedDraw ? "You have offered a draw, until the next action." : undefined;
}

/** Both players see the same pitch, so each is told which side is theirs. */
function onlineNews(table: Table, state: Table["state"]): string | undefined {
  const { connection } = table.session;
  if (!connection) return undefined;
  if (state.result) return peerNews(connection);
  if (table.state.turn !== connection.seat) return `You are Player ${connection.seat}`;
  return table.awaitsPerson ? "Your turn" : undefined;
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
  const onMouse = ({ action, x, y }: MouseEvent): void => {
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
