import type { Action } from "@ballpark/golden-goal";
import { ratingsFor } from "@ballpark/golden-goal-coach";
import type { Course } from "@ballpark/golden-goal-coach/puzzles";
import {
  answerInWords,
  clueOf,
  lineToShare,
  questionOf,
  Sitting,
  standingOf,
  titleOf,
  verdictInWords,
  verdictOn,
} from "@ballpark/golden-goal-coach/puzzles";
import type { Tone } from "@ballpark/play";
import { isNarrow } from "@ballpark/play";
import type { KeyEvent } from "@ballpark/terminal-io";
import {
  AnyKeyDialog,
  type Hint,
  Line,
  ShareDialog,
  useBindings,
  useChanges,
  useKeys,
  useShell,
} from "@ballpark/ui";
import { type ReactElement, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { LessonView, useLessonKeys, useShow } from "../lesson/lesson-view.tsx";
import { headingIn } from "../pitch/pitch-layout.ts";

const helpLines = (kickKey: string, isTouched: boolean): string[] => [
  "Find the best action. Your opponent never errs.",
  isTouched
    ? 'Tap a zone to move there, or "kick" to kick.'
    : `Arrows and Enter move, as do numbers. ${kickKey} kicks.`,
  "The first try counts: a wrong one ends your streak.",
  "After a hint, a right one leaves the streak as it is.",
  "Shots are staged: the sentence gives their true odds.",
];

/** The action that is being acted out, or has been. */
interface Answer {
  readonly action: Action;
  /** Whether it was asked for, and is not the player's. */
  readonly isRevealed: boolean;
}

export function PuzzleScreen({ course }: { readonly course: Course }): ReactElement {
  const shell = useShell();
  const { isTouched } = shell;
  const { keys, labels } = useBindings(BINDINGS);
  const sitting = useChanges(useState(() => new Sitting(shell.context, course))[0]);
  const { puzzle, isSettled, isLast } = sitting;
  const show = useShow(puzzle.position);
  const heading = headingIn(shell.size, [puzzle.position.turn]);
  const line = lineToShare(sitting);
  const [shown, setShown] = useState<Answer>();
  const [dialog, setDialog] = useState<"help" | "share">();

  const answer = (action: Action): void => {
    setShown({ action, isRevealed: false });
    show.play(sitting.answer(action).plays);
  };
  const chooser = useLessonKeys(show, !shown, keys.kick, answer);
  const setUp = (): void => {
    setShown(undefined);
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
      const { action, plays } = sitting.reveal();
      setShown({ action, isRevealed: true });
      show.play(plays);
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
    if (!shown && name === keys.kick) chooser.onKey(key);
    else if (name === keys.leave || name === "escape") shell.back();
    else if (name === keys.hint) help();
    else if (name === keys.help) setDialog("help");
    else if (line && name === "s") setDialog("share");
    else if (name === "n" || name === "tab") next();
    else if (!shown) chooser.onKey(key);
    else if (name === "enter" || name === "space") goOn();
    else if (name === "r") setUp();
  };
  useKeys(onKey);

  const onward = isLast ? "finish" : "next";
  const goingOn = show.isPlaying ? "skip" : isSettled ? onward : "try again";
  const hints = (): Hint[] => {
    const hint: Hint = [labels.hint, sitting.hasHint ? "answer" : "hint"];
    const share: Hint[] = line ? [["s", "share"]] : [];
    if (shown && isSettled)
      return [["Enter", goingOn], ["r", isTouched ? "try others" : "try other actions"], ...share];
    if (shown) return [["Enter", goingOn], hint, ["n", onward]];
    // A narrow row leaves these to the help.
    const pitch: Hint[] =
      isTouched || isNarrow(shell.size)
        ? []
        : [
            ["Arrows", "pick"],
            ["Enter", "move"],
            [labels.kick, "kick"],
          ];
    if (isSettled) return [...pitch, ["n", onward], ...share];
    return [...pitch, ["n", "skip"], [labels.help, "help"], hint];
  };
  const prompt = (): string => {
    if (isSettled) return "Try any action, to see what follows. It does not count.";
    return sitting.hasHint ? clueOf(puzzle) : questionOf(puzzle, heading);
  };
  // It is worded afresh, since its directions turn with the pitch.
  const remark = (): { message: string; tone?: Tone } => {
    if (!shown) return { message: chooser.notice ?? prompt() };
    const verdict = verdictOn(puzzle.position, shown.action, heading);
    return shown.isRevealed
      ? { message: answerInWords(puzzle, verdict, heading), tone: "accent" }
      : { message: verdictInWords(verdict), tone: verdict.isRight ? "good" : "bad" };
  };
  const close = (): void => setDialog(undefined);
  return (
    <>
      <LessonView
        show={show}
        isChoosing={!shown}
        picked={chooser.picked}
        onward={{ label: goingOn, press: goOn }}
        kickKey={keys.kick}
        ratings={isSettled ? ratingsFor(puzzle.position) : undefined}
        title={titleOf(sitting)}
        note={standingOf(sitting)}
        {...remark()}
        hints={[...hints(), [labels.leave, "leave"]]}
      />
      {dialog === "help" && (
        <AnyKeyDialog title="Puzzles" onClose={close}>
          {helpLines(labels.kick, isTouched).map((text) => (
            <Line key={text}>{text}</Line>
          ))}
        </AnyKeyDialog>
      )}
      {dialog === "share" && line && <ShareDialog line={line} onClose={close} />}
    </>
  );
}
