// The drivers as hooks: made for a screen, stopped by interruptions, and closed with it.
import type { Game } from "@ballpark/core";
import type { Sound } from "@ballpark/platform";
import { Pacer, playSound, soundMatch, watchSounds } from "@ballpark/play";
import type { Hold, RecordedMatch, TickOptions } from "@ballpark/play/match";
import { TickDriver, TurnDriver } from "@ballpark/play/match";
import { useLayoutEffect, useState } from "react";
import { useChanges, useInterruption, useOnClose, useShell } from "../components/hooks.ts";

export function useTurnDriver<G extends Game>(recorded: RecordedMatch<G>): TurnDriver<G> {
  const shell = useShell();
  const [driver] = useState(
    () => new TurnDriver(recorded, shell.time, () => shell.interrupted.emit("resume")),
  );
  useOnClose(() => driver.close());
  return driver;
}

/** Why a turn-based match stands still, if it does. An interruption that could cost something pauses it. */
export function useTurnHold<G extends Game>(
  driver: TurnDriver<G>,
  runsByItself: boolean,
): [Hold | undefined, (hold: Hold | undefined) => void] {
  const { page } = useShell().context.platform;
  const { connection } = driver.recorded;
  // A guest may come back to its own pause, and a rematch may start while the tab is hidden.
  const [hold, setHold] = useState<Hold | undefined>(() =>
    connection && !driver.isOver && (connection.paused.local || (runsByItself && page?.isHidden()))
      ? "pause"
      : undefined,
  );
  useInterruption((why) => {
    // A game that only waits for a person loses nothing by staying in view.
    const isGlance = connection && why === "focus" && !page?.isHidden();
    const shouldPause = why === "resume" || (runsByItself && !isGlance);
    if (!driver.isOver && shouldPause) setHold(hold ?? "pause");
  });
  return [hold, setHold];
}

/** The screen renders again on each step and each phase of it. A step sounds once its outcome is seen. */
export function usePacer(driver: TurnDriver): Pacer {
  const shell = useShell();
  const { context, time, display } = shell;
  const { recorded } = driver;
  const [pacer] = useState(
    () =>
      new Pacer(driver, time, display.draw, (step) => recorded.entry.animation?.(step, shell.look)),
  );
  useOnClose(() => pacer.close());
  useLayoutEffect(() => {
    const { match } = recorded;
    let due: { sound: Sound; step: number }[] = [];
    const playDue = (): void => {
      // A step that is taken back never lands, and a side that catches up never sees what it missed.
      due = due.filter(({ step }) => step <= match.steps && step >= match.steps - 1);
      for (const { sound, step } of due) if (step <= pacer.seenSteps) playSound(context, sound);
      due = due.filter(({ step }) => step > pacer.seenSteps);
    };
    const unwatch = watchSounds(context, recorded, (sounds) => {
      due.push(...sounds.map((sound) => ({ sound, step: match.steps })));
    });
    const unsubscribe = pacer.subscribe(() => context.platform.soon(playDue));
    return () => {
      unwatch();
      unsubscribe();
    };
  }, [context, recorded, pacer]);
  return useChanges(pacer);
}

/** It starts in `firstHold`, or else as soon as it is in sight. The screen renders again on each hold, and at the end. */
export function useTickDriver<G extends Game>(
  recorded: RecordedMatch<G>,
  options: Omit<TickOptions<G>, "time" | "draw">,
  firstHold: Hold | undefined,
): TickDriver<G> {
  const { time, display, context } = useShell();
  const [driver] = useState(
    () => new TickDriver(recorded, { ...options, time, draw: display.draw }),
  );
  useLayoutEffect(() => soundMatch(context, recorded), [context, recorded]);
  useLayoutEffect(() => {
    if (firstHold) driver.holdFor(firstHold);
    else if (context.platform.page?.isHidden()) driver.holdFor("pause");
    else driver.resume();
  }, [driver, firstHold, context]);
  useOnClose(() => driver.close());
  useInterruption((why) => {
    // A glance at another window is no reason to stop the other player's game.
    const isGlance = why === "focus" && !context.platform.page?.isHidden();
    if (!driver.hold && !(recorded.connection && isGlance)) driver.holdFor("pause");
  });
  return useChanges(driver);
}
