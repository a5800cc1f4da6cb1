import type { Action } from "@ballpark/golden-goal";
import { goldenGoal } from "@ballpark/golden-goal";
import type { Lesson, Response } from "@ballpark/golden-goal-coach";
import { commentOn, eventOf, LESSONS, TUTORIAL, worded } from "@ballpark/golden-goal-coach";
import { setupOf } from "@ballpark/play/match";
import type { KeyEvent } from "@ballpark/terminal-io";
import type { Hint } from "@ballpark/ui";
import { playScreenFor, useBindings, useKeys, useShell } from "@ballpark/ui";
import { type ReactElement, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { LessonView, useLessonKeys, useShow } from "../lesson/lesson-view.tsx";
import { headingIn } from "../pitch/pitch-layout.ts";

const TONES = { "go on": "text", retry: "bad", done: "good" } as const;

export function tutorialScreen(): ReactElement {
  return <Tutorial />;
}

function Tutorial(): ReactElement {
  const shell = useShell();
  const [number, setNumber] = useState(0);
  const [response, setResponse] = useState<Response>();
  const lesson = LESSONS[number] as Lesson;
  const show = useShow(lesson.start);
  const { keys, labels } = useBindings(BINDINGS);
  const { progress, library } = shell.context;
  const { isTouched } = shell;
  const heading = headingIn(shell.size);
  const next = response?.next ?? "go on";
  const isLast = number === LESSONS.length - 1;

  const act = (action: Action): void => {
    const answer = lesson.respond(show.state, action, heading);
    setResponse(answer);
    show.play(answer.plays);
    if (isLast && answer.next === "done") progress.update(TUTORIAL, () => "finished" as const);
  };
  const isChoosing = next === "go on" && !show.isPlaying;
  const chooser = useLessonKeys(show, isChoosing, keys.kick, act);
  const begin = (at: number): void => {
    setNumber(at);
    setResponse(undefined);
    show.set((LESSONS[at] as Lesson).start);
  };
  const noteSkipped = (): void => progress.update(TUTORIAL, (seen) => seen ?? "skipped");
  const playEasy = (): void => {
    noteSkipped();
    shell.showWhenReady("replace", async () => {
      const entry = await library.open(goldenGoal.id);
      return playScreenFor(entry, await setupOf(shell.context, entry, { p2: "easy" }));
    });
  };
  const goOn = (): void => (isLast ? playEasy() : begin(number + 1));
  const proceed = (): void => {
    if (show.isPlaying) show.skip();
    else if (next === "retry") begin(number);
    else goOn();
  };
  const onKey = (key: KeyEvent): void => {
    if (key.name === keys.leave || key.name === "escape") {
      noteSkipped();
      shell.back();
    } else if (key.name === "n" && keys.kick !== "n") goOn();
    else if (isChoosing) chooser.onKey(key);
    else if (key.name === "enter" || key.name === "space") proceed();
  };
  useKeys(onKey);

  const told = show.last
    ? commentOn(eventOf(show.last), ["Player 1", "Player 2"], false, heading)
    : "";
  const message = show.isPlaying ? told : (chooser.notice ?? response?.text ?? lesson.task);
  const onwards = next === "retry" ? "try again" : isLast ? "play the easy bot" : "next lesson";
  const pitchKeys: Hint[] = isTouched
    ? []
    : [
        ["Arrows", "pick"],
        ["Enter", "move"],
        [labels.kick, "kick"],
      ];
  const hints: Hint[] =
    next === "go on" || show.isPlaying ? [...pitchKeys, ["n", "skip"]] : [["Enter", onwards]];
  return (
    <LessonView
      show={show}
      isChoosing={isChoosing}
      picked={chooser.picked}
      onward={{ label: show.isPlaying ? "skip ahead" : onwards, press: proceed }}
      kickKey={labels.kick}
      title={`Tutorial: ${lesson.title}`}
      note={`Lesson ${number + 1} of ${LESSONS.length}`}
      message={worded(message, heading, isTouched ? undefined : labels.kick)}
      tone={show.isPlaying ? "muted" : TONES[next]}
      hints={[...hints, ["Esc", "leave"]]}
    />
  );
}
