import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Pair } from "@ballpark/core";
import { sameZone, zoneName, zoneOf } from "@ballpark/golden-goal";
import { clocksOf } from "@ballpark/golden-goal-coach/match/clocks.ts";
import { isForRecords } from "@ballpark/golden-goal-coach/match/for-records.ts";
import type { GoldenGoalDriver } from "@ballpark/golden-goal-coach/rules.ts";
import { actionInWords, bestAction, ratingsFor } from "@ballpark/golden-goal-coach/words/coach.ts";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { useButtons } from "@ballpark/ui/components/buttons.tsx";
import { PauseDialog } from "@ballpark/ui/components/dialog.tsx";
import {
  useBindings,
  useChanges,
  useKeys,
  useMouseTracking,
  useOnClose,
  useShell,
} from "@ballpark/ui/components/hooks.ts";
import { WindowCanvas } from "@ballpark/ui/components/window-canvas.tsx";
import { useTurnHold } from "@ballpark/ui/match/drivers.ts";
import { drawNotice, EndingsDialog } from "@ballpark/ui/match/endings-dialog.tsx";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { Animator } from "../match/animator.ts";
import { usePitchSounds } from "../match/use-pitch-sounds.ts";
import { useSolver } from "../match/use-solver.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import { Board } from "./board.tsx";
import { type CoachNote, noteOnChoice, noteOnMistake } from "./coach-note.ts";
import { GoldenGoalHelp } from "./help.tsx";
import { hintsFor, onlineNews } from "./key-hints.ts";
import { openingFor } from "./opening.ts";
import { RecordsWarning } from "./records-warning.tsx";
import { useChooser } from "./use-chooser.ts";

interface PitchProps {
  readonly driver: GoldenGoalDriver;
  readonly onReview: () => void;
  readonly onRematch: () => void;
}

/** The pitch and its text, taking keys and clicks. */
export function PitchView({ driver, onReview, onRematch }: PitchProps): ReactElement {
  const shell = useShell();
  const [animator] = useState(
    () => new Animator(driver, shell.time, shell.display.draw, shell.look.reducedMotion),
  );
  const { state, turns, motion, cheer } = useChanges(animator);
  const { people } = driver.recorded;
  const [hold, setHold] = useTurnHold(driver, state.config.seconds > 0 || people.length === 0);
  const [hasCoach, setCoach] = useState(driver.recorded.hasTag("coached"));
  const [wantsHint, setWantsHint] = useState(false);
  const [toConfirm, setToConfirm] = useState<"coach" | "hint">();
  const isSolved = useSolver(state.config.skill);
  const { connection } = driver.recorded;
  const { keys, labels } = useBindings(BINDINGS);
  const chooser = useChooser(driver.state, (action) => driver.act(action), keys.kick);
  const cursor = driver.personToAct && !motion && !cheer ? chooser.cursor : undefined;
  const picked =
    cursor && (sameZone(cursor, zoneOf(state, state.turn)) ? "kick" : zoneName(cursor));
  const isKickPicked = picked === "kick" && chooser.pickedBy !== undefined;
  const ratings = cursor && hasCoach && isSolved ? ratingsFor(state) : undefined;

  useLayoutEffect(
    () => (hold || toConfirm ? animator.stop() : animator.start(isSolved)),
    [animator, hold, toConfirm, isSolved],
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
  usePitchSounds(driver, animator);
  useOnClose(() => animator.close());
  const draw = (cells: CellBuffer): void =>
    drawPitch(
      cells,
      {
        state: animator.state,
        motion: animator.motion,
        cheer: animator.cheer,
        cursor,
        isKickPicked,
        ratings,
        kickKey: labels.kick,
      },
      shell.look,
    );
  useMouseTracking("clicks");
  useButtons(state.config.seconds > 0 && !state.result ? [[labels.pause, "pause"]] : []);

  const coach = (isOn: boolean): void => {
    if (isOn) driver.recorded.tag("coached");
    setCoach(isOn);
    chooser.say(undefined);
  };
  const grant = (wish: "coach" | "hint"): void => {
    setToConfirm(undefined);
    coach(true);
    if (wish === "hint") setWantsHint(true);
  };
  const askFor = (wish: "coach" | "hint"): void =>
    isForRecords(driver) ? setToConfirm(wish) : grant(wish);
  const note = (names: Pair<string>): CoachNote | undefined => {
    const isOwnMotion = motion && people.includes(motion.event.seat);
    if (!hasCoach || !isSolved || isOwnMotion) return undefined;
    const { pickedBy, notice } = chooser;
    // Why a key did nothing must not be covered.
    const isRefusing = notice !== undefined && pickedBy !== "hint";
    const choice = picked && noteOnChoice(state, picked, isRefusing ? undefined : pickedBy);
    return choice?.weight === "asked" ? choice : (noteOnMistake(turns, people, names) ?? choice);
  };
  const takeBack = (): void => {
    if (!driver.recorded.hasTag("coached"))
      chooser.say(`Press ${labels.coach} first: only a coached game has take-backs.`);
    else if (!driver.takeBack()) chooser.say("There is nothing to take back.");
  };
  const onKey = (key: KeyEvent): void => {
    const isLeaving = key.name === keys.leave || key.name === "escape";
    // The keys of the final screen must not act before the goal has been seen.
    if (driver.state.result && !state.result) return;
    if (key.name === keys.help) setHold("help");
    else if (connection && [keys.undo, keys.coach, keys.hint].includes(key.name))
      chooser.say("A network match has no coach.");
    else if (key.name === keys.undo) takeBack();
    else if (driver.state.result) {
      if (key.name === "r") onRematch();
      else if (key.name === "v") onReview();
      else if (isLeaving) shell.back();
    } else if (key.name === keys.pause) setHold("pause");
    else if (key.name === keys.coach && hasCoach) coach(false);
    else if (key.name === keys.coach) askFor("coach");
    else if (key.name === keys.hint) askFor("hint");
    else if (isLeaving) setHold("leave");
    else if (driver.personToAct) chooser.onKey(key);
  };
  const onMouse = ({ action, x, y }: TerminalMouseEvent): void => {
    const zone = new PitchLayout(shell.size).zoneAt(x, y);
    if (action === "click" && zone && driver.personToAct) chooser.onClick(zone);
  };
  useKeys(onKey, { onMouse });

  const shown = state.result && hold !== "help" ? undefined : hold;
  const resume = (): void => setHold(undefined);
  const news = onlineNews(driver, state);
  return (
    <>
      <WindowCanvas draw={draw} />
      <Board
        state={state}
        turns={turns}
        names={driver.recorded.names}
        clocks={clocksOf(driver)}
        coach={hasCoach ? (isSolved ? "on" : "thinking") : "off"}
        isChoosing={cursor !== undefined}
        isCheering={cheer !== undefined}
        opening={openingFor(state, turns, people, labels.help)}
        note={note}
        notice={chooser.notice ?? drawNotice(driver, labels.leave)}
        news={news && `  ${news}`}
        hints={hintsFor(driver, state.result !== null, hasCoach, labels)}
      />
      {toConfirm && !shown && (
        <RecordsWarning
          wish={toConfirm}
          onAgree={() => grant(toConfirm)}
          onRefuse={() => setToConfirm(undefined)}
        />
      )}
      {shown === "help" && <GoldenGoalHelp isOnline={connection !== undefined} onClose={resume} />}
      {shown === "pause" && (
        <PauseDialog
          onResume={resume}
          onHelp={() => setHold("help")}
          onLeave={() => setHold("leave")}
        />
      )}
      {shown === "leave" && <EndingsDialog driver={driver} onClose={resume} />}
    </>
  );
}
