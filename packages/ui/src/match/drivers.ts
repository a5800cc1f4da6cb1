// The drivers as hooks: made for a screen, stopped by interruptions, and closed with it.
import type { Game } from "@ballpark/core";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { Hold, TickOptions } from "@ballpark/play/match/tick-driver.ts";
import { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { TurnDriver } from "@ballpark/play/match/turn-driver.ts";
import { soundMatch } from "@ballpark/play/sound/match-sounds.ts";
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
    const shouldPause = connection
      ? why !== "focus" || (runsByItself && page?.isHidden())
      : why === "resume" || runsByItself;
    if (!driver.isOver && shouldPause) setHold(hold ?? "pause");
  });
  return [hold, setHold];
}

/** For a screen that shows each step as it is taken. */
export function useMatchSounds<G extends Game>(recorded: RecordedMatch<G>): void {
  const { context } = useShell();
  useLayoutEffect(() => soundMatch(context, recorded), [context, recorded]);
}

/** It starts in help, or else as soon as it is in sight. The screen renders again on each hold, and at the end. */
export function useTickDriver<G extends Game>(
  recorded: RecordedMatch<G>,
  options: Omit<TickOptions<G>, "time" | "draw">,
  startsWithHelp: boolean,
): TickDriver<G> {
  const { time, display, context } = useShell();
  const [driver] = useState(
    () => new TickDriver(recorded, { ...options, time, draw: display.draw }),
  );
  useMatchSounds(recorded);
  useLayoutEffect(() => {
    if (startsWithHelp) driver.holdFor("help");
    else if (context.platform.page?.isHidden()) driver.holdFor("pause");
    else driver.resume();
  }, [driver, startsWithHelp, context]);
  useOnClose(() => driver.close());
  useInterruption((why) => {
    // A glance at another window is no reason to stop the other player's game.
    const isGlance = why === "focus" && !context.platform.page?.isHidden();
    if (!driver.hold && !(recorded.connection && isGlance)) driver.holdFor("pause");
  });
  return useChanges(driver);
}
