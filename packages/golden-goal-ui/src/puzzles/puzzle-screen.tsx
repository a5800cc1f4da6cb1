import type { Action } from "@ballpark/golden-goal";
import { ratingsFor } from "@ballpark/golden-goal-coach";
import type { Course, Verdict } from "@ballpark/golden-goal-coach/puzzles";
import {
  answerInWords,
  clueOf,
  questionOf,
  Sitting,
  standingOf,
  titleOf,
  verdictInWords,
} from "@ballpark/golden-goal-coach/puzzles";
import type { Tone } from "@ballpark/play";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import {
  AnyKeyDialog,
  type Hint,
  Line,
  useBindings,
  useChanges,
  useKeys,
  useMouseTracking,
  useShell,
} from "@ballpark/ui";
import { type ReactElement, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { LessonView, useShow } from "../lesson/lesson-view.tsx";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import { useChooser } from "../screen/use-chooser.ts";

const helpLines = (kickKey: string): string[] => [
  "Find the best action. Your opponent never errs.",
  `Arrows and Enter move, as do numbers. ${kickKey} kicks.`,
  "The first try counts: a wrong one ends your streak.",
  "After a hint, a right one leaves the streak as it is.",
  "Shots are staged: the sentence gives their true odds.",
];

/** What is said while an answer is acted out, and after it. */
interface Remark {
  readonly message: string;
  readonly tone: Tone;
}

export function PuzzleScreen({ course }: { readonly course: Course }): ReactElement {
  const shell = useShell();
  const { keys, labels } = useBindings(BINDINGS);
  const sitting = useChanges(useState(() => new Sitting(shell.context, course))[0]);
  const { puzzle, isSettled, isLast } = sitting;
  const show = useShow(puzzle.position);
  const [remark, setRemark] = useState<Remark>();
  const [hasHelp, setHelp] = useState(false);

  const actOut = ({ plays }: Verdict, message: string, tone: Tone): void => {
    setRemark({ message, tone });
    show.play(plays);
  };
  const answer = (action: Action): void => {
    const verdict = sitting.answer(action);
    actOut(verdict, verdictInWords(verdict), verdict.isRight ? "good" : "bad");
  };
  const chooser = useChooser(show.state, answer, keys.kick);
  const setUp = (): void => {
    setRemark(undefined);
    show.set(sitting.puzzle.position);
  };
  const next = (): void => {
    if (sitting.next()) setUp();
    else {
      shell.tell(course.ending());
      shell.back();
    }
  };
  const help = (): void => {
    if (sitting.hasHint || isSettled) {
      const verdict = sitting.reveal();
      actOut(verdict, answerInWords(puzzle, verdict), "accent");
    } else {
      sitting.hint();
      setUp();
    }
  };
  const goOn = (): void => {
    if (show.isPlaying) show.skip();
    else if (isSettled) next();
    else setUp();
  };

  const onKey = (key: KeyEvent): void => {
    const { name } = key;
    if (!remark && name === keys.kick) chooser.onKey(key);
    else if (name === keys.leave || name === "escape") shell.back();
    else if (name === keys.hint) help();
    else if (name === keys.help) setHelp(true);
    else if (name === "n" || name === "tab") next();
    else if (!remark) chooser.onKey(key);
    else if (name === "enter" || name === "space") goOn();
    else if (name === "r") setUp();
  };
  const onMouse = ({ action, x, y }: TerminalMouseEvent): void => {
    if (action !== "click") return;
    const zone = new PitchLayout(shell.size).zoneAt(x, y);
    if (remark) goOn();
    else if (zone) chooser.onClick(zone);
  };
  useKeys(onKey, { onMouse });
  useMouseTracking("clicks");

  const onward = isLast ? "finish" : "next";
  const hint: Hint = [labels.hint, sitting.hasHint || isSettled ? "answer" : "hint"];
  const leave: Hint = [labels.leave, "leave"];
  const hints = (): Hint[] => {
    if (remark && isSettled)
      return [["Enter", show.isPlaying ? "skip" : onward], ["r", "try other actions"], leave];
    if (remark)
      return [["Enter", show.isPlaying ? "skip" : "try again"], hint, ["n", onward], leave];
    const pitch: Hint[] = [
      ["Arrows", "pick"],
      ["Enter", "move"],
      [labels.kick, "kick"],
    ];
    if (isSettled) return [...pitch, ["n", onward], leave];
    return [...pitch, ["n", "skip"], [labels.help, "help"], hint, leave];
  };
  const prompt = (): string => {
    if (isSettled) return "Try any action, to see what follows. It does not count.";
    return sitting.hasHint ? clueOf(puzzle) : questionOf(puzzle);
  };
  return (
    <>
      <LessonView
        show={show}
        cursor={remark ? undefined : chooser.cursor}
        kickKey={keys.kick}
        ratings={isSettled ? ratingsFor(puzzle.position) : undefined}
        title={titleOf(sitting)}
        note={standingOf(sitting)}
        message={remark?.message ?? chooser.notice ?? prompt()}
        tone={remark?.tone}
        hints={hints()}
      />
      {hasHelp && (
        <AnyKeyDialog title="Puzzles" onClose={() => setHelp(false)}>
          {helpLines(labels.kick).map((line) => (
            <Line key={line}>{line}</Line>
          ))}
        </AnyKeyDialog>
      )}
    </>
  );
}
