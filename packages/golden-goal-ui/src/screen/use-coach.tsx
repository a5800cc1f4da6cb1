import type { Pair } from "@ballpark/core";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import {
  actionInWords,
  bestAction,
  clocksOf,
  isForRecords,
  ratingsFor,
} from "@ballpark/golden-goal-coach";
import { playSound } from "@ballpark/play";
import type { KeyEvent } from "@ballpark/terminal-io";
import type { Chooser, TurnPlay } from "@ballpark/ui";
import { drawNotice, useBindings, useShell } from "@ballpark/ui";
import { useLayoutEffect, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { momentOf } from "../pitch/moment.ts";
import { headingIn } from "../pitch/pitch-layout.ts";
import type { Aids } from "../presentation.ts";
import { Board } from "./board.tsx";
import { type CoachNote, noteOnChoice, noteOnMistake } from "./coach-note.ts";
import { hintsFor, onlineNews } from "./key-hints.ts";
import { openingFor } from "./opening.ts";
import { RecordsWarning } from "./records-warning.tsx";
import { usePitchKeys } from "./use-pitch-keys.ts";
import { useSolver } from "./use-solver.ts";

/** Choosing on the pitch, with the coach, hints and take-backs. */
export function useCoach({ driver, pacer, useTargets }: TurnPlay<GoldenGoal>): Chooser {
  const shell = useShell();
  const { state, turns, motion, cheer } = momentOf(pacer.moment);
  const { people } = driver.recorded;
  const [hasCoach, setCoach] = useState(driver.recorded.hasTag("coached"));
  const [wantsHint, setWantsHint] = useState(false);
  const [toConfirm, setToConfirm] = useState<"coach" | "hint">();
  const isSolved = useSolver(state.config.skill);
  const { connection } = driver.recorded;
  const { keys, labels } = useBindings(BINDINGS);
  const { isTouched } = shell;
  const heading = headingIn(shell.size, people);
  const mayAct = driver.personToAct !== undefined;
  const isChoosing = mayAct && !motion && !cheer;
  const ratings = isChoosing && hasCoach && isSolved ? ratingsFor(state) : undefined;
  const aids: Aids = { people, isTouched, ratings, kickKey: labels.kick, isChoosing: mayAct };
  const chooser = usePitchKeys({
    state: driver.state,
    targets: useTargets(aids),
    heading,
    kickKey: keys.kick,
    act: (action) => driver.act(action),
  });

  // The text is rendered again when a clock shows another second.
  const [, setClocks] = useState("");
  useLayoutEffect(
    () => driver.beat.listen(() => setClocks(JSON.stringify(clocksOf(driver)))),
    [driver],
  );
  // A kick sounds as the ball leaves.
  const kick = motion?.event.action === "kick" ? motion.event : undefined;
  useLayoutEffect(() => playSound(shell.context, kick && "kick"), [shell, kick]);
  // A hint that is asked for early waits for the solver, and for the player's turn.
  useLayoutEffect(() => {
    if (!wantsHint || !ratings) return;
    const best = bestAction(state);
    const key = best === "kick" ? labels.kick : "Enter";
    const how = isTouched ? `Tap ${best === "kick" ? '"kick"' : best}` : `Press ${key}`;
    chooser.point(best, `Hint: ${actionInWords(state, best, heading)}. ${how}.`);
    setWantsHint(false);
  });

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
    const { picked = "kick", pickedBy, notice } = chooser;
    // Why a key did nothing must not be covered.
    const isRefusing = notice !== undefined && pickedBy !== "hint";
    const choice = isChoosing
      ? noteOnChoice(state, picked, isRefusing ? undefined : pickedBy, heading)
      : undefined;
    return choice?.weight === "asked"
      ? choice
      : (noteOnMistake(turns, people, names, heading) ?? choice);
  };
  const takeBack = (): void => {
    if (!driver.recorded.hasTag("coached"))
      chooser.say(`Press ${labels.coach} first: only a coached game has take-backs.`);
    else if (!driver.takeBack()) chooser.say("There is nothing to take back.");
  };
  const onKey = (key: KeyEvent): void => {
    if (connection && [keys.undo, keys.coach, keys.hint].includes(key.name))
      chooser.say("A network match has no coach.");
    else if (key.name === keys.undo) takeBack();
    else if (driver.isOver) return;
    else if (key.name === keys.coach && hasCoach) coach(false);
    else if (key.name === keys.coach) askFor("coach");
    else if (key.name === keys.hint) askFor("hint");
    else if (driver.personToAct) chooser.onKey(key);
  };

  const news = onlineNews(driver, state);
  return {
    onKey,
    picked: chooser.picked,
    aids,
    holdsBots: !isSolved,
    view: (
      <Board
        state={state}
        turns={turns}
        people={people}
        names={driver.recorded.names}
        clocks={clocksOf(driver)}
        coach={hasCoach ? (isSolved ? "on" : "thinking") : "off"}
        isChoosing={isChoosing}
        isCheering={cheer !== undefined}
        opening={openingFor(state, turns, people, isTouched ? undefined : labels.help, heading)}
        note={note}
        notice={chooser.notice ?? drawNotice(driver, labels.leave, shell.isTouched)}
        news={news && `  ${news}`}
        hints={hintsFor(driver, state.result !== null, hasCoach, labels, shell)}
      />
    ),
    dialog: toConfirm && (
      <RecordsWarning
        wish={toConfirm}
        onAgree={() => grant(toConfirm)}
        onRefuse={() => setToConfirm(undefined)}
      />
    ),
  };
}
