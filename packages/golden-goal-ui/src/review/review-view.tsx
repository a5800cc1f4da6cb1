import type { Pair, Seat } from "@ballpark/core";
import { kickOff } from "@ballpark/golden-goal";
import type { GoldenGoal } from "@ballpark/golden-goal-coach";
import { lineAfter } from "@ballpark/golden-goal-coach";
import {
  type Analysis,
  analysing,
  decisionAt,
  nextMistake,
  type Step,
} from "@ballpark/golden-goal-coach/review";
import { percent } from "@ballpark/play";
import type { History } from "@ballpark/play/match";
import { type Hint, Hints, Line, useFit, useKeys, useShell } from "@ballpark/ui";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { useShow } from "../lesson/lesson-view.tsx";
import { headingIn } from "../pitch/pitch-layout.ts";
import { actionLayout } from "./action-layout.ts";
import { ActionPage } from "./action-page.tsx";
import { SumDialog } from "./sum-dialog.tsx";
import { SummaryPage } from "./summary-page.tsx";
import { useWork } from "./use-work.ts";

const MAX_MISTAKES = 5;
/** The page before the first action. */
const SUMMARY = -1;

interface ReviewedMatch {
  /** They need not be there until `steps` has been gone through. */
  readonly turns: History<GoldenGoal>;
  readonly steps: Iterable<Step>;
  readonly length: number;
  readonly names: Pair<string>;
  /** Whose mistakes are listed first. */
  readonly people: readonly Seat[];
}

interface ReviewViewProps {
  readonly match: ReviewedMatch;
  /** Starts a new game after so many steps, if that can be done. */
  readonly onPlayOn: ((steps: number) => void) | undefined;
  readonly onClose: () => void;
}

export function ReviewView(props: ReviewViewProps): ReactElement {
  const { match, onClose } = props;
  const { leave } = useShell().settings.keys;
  const { reached, result } = useWork(() => analysing(match.steps, MAX_MISTAKES, match.people));
  useKeys(({ name }) => ["escape", "v", leave].includes(name) && onClose());
  if (result) return <Pages {...props} analysis={result} />;
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
      <Line>Reviewing the match... {reached > 0 && percent(reached / match.length)}</Line>
      <Hints hints={[["Esc", "back"]]} />
    </Box>
  );
}

function Pages({
  match: { turns, names: fullNames, people },
  analysis,
  onPlayOn,
  onClose,
}: ReviewViewProps & { readonly analysis: Analysis }): ReactElement {
  const { size, look, settings, isTouched } = useShell();
  const fit = useFit();
  const [index, setIndex] = useState(SUMMARY);
  const [hasSum, setSum] = useState(false);
  const show = useShow(kickOff(1, null));
  const nameWidth = Math.max(8, Math.min(16, Math.floor(size.width / 6) + 1));
  const names = [fit(fullNames[0], nameWidth), fit(fullNames[1], nameWidth)] as const;
  const heading = headingIn(actionLayout(size).window, people);
  const { length } = analysis.steps;
  const decision = decisionAt(turns, analysis, index);
  const line = decision ? lineAfter(decision.position, decision.played.action).moves : [];
  const playOn = decision && onPlayOn;

  const clearShow = (): void => show.set(show.state);
  const goTo = (target: number | undefined): void => {
    if (target === undefined || length === 0) return;
    clearShow();
    setIndex(Math.max(SUMMARY, Math.min(length, target)));
    if (decision && target === index + 1) show.play([decision.play], clearShow);
  };
  useKeys(({ name }) => {
    const isLeaving = name === "escape" || name === settings.keys.leave;
    if (name === "v" || (isLeaving && index === SUMMARY)) onClose();
    else if (isLeaving) goTo(SUMMARY);
    else if (name === "s" && length > 0) setSum(true);
    else if (name === "t") playOn?.(analysis.steps[index] ?? 0);
    else if (name !== "space") goTo(targetOf(name, index, analysis));
    else if (show.isPlaying || show.last) clearShow();
    else if (line.length > 0) show.play(line);
  });

  const { left, right, up, down } = look.symbols;
  const step: Hint = [`${left}/${right}`, "step"];
  const offers: Hint[] = [];
  if (line.length > 0) offers.push(["Space", show.last ? "go back" : "show why"]);
  if (playOn) offers.push(["t", "play on"]);
  // A bar's buttons stand from the right, so there the arrows stay put while offers come and go.
  const hints: Hint[] = isTouched
    ? [...offers.reverse(), step]
    : [step, [`${up}/${down}`, "mistakes"], ...offers];
  hints.push(["Esc", "back"]);
  return (
    <>
      {index === SUMMARY ? (
        <SummaryPage
          analysis={analysis}
          names={names}
          heading={heading}
          people={people}
          goTo={goTo}
        />
      ) : (
        <ActionPage
          turns={turns}
          analysis={analysis}
          names={names}
          heading={heading}
          people={people}
          index={index}
          decision={decision}
          show={show}
          hints={hints}
          goTo={goTo}
        />
      )}
      {hasSum && <SumDialog review={analysis.review} names={names} onClose={() => setSum(false)} />}
    </>
  );
}

/** The page that a key leads to. */
function targetOf(key: string, index: number, analysis: Analysis): number | undefined {
  const { length } = analysis.steps;
  const tenth = Math.max(2, Math.round(length / 10));
  switch (key) {
    case "right":
    case "enter":
      return index + 1;
    case "left":
      return index - 1;
    case "down":
      return nextMistake(analysis, index, 1);
    case "up":
      return nextMistake(analysis, index, -1);
    case "pagedown":
      return index + tenth;
    case "pageup":
      return Math.max(0, index - tenth);
    case "home":
      return 0;
    case "end":
      return length;
    default: {
      const mistake = analysis.mistakes[Number(key) - 1];
      return mistake && mistake.number - 1;
    }
  }
}
