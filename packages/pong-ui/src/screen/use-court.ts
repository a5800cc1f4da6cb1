import type { InputOf, Seat, StateOf } from "@ballpark/core";
import type { RecordedMatch } from "@ballpark/play/match/recorded-match.ts";
import type { TickDriver, TickOptions } from "@ballpark/play/match/tick-driver.ts";
import type { KeyEvent } from "@ballpark/terminal-io";
import { useButtons } from "@ballpark/ui/components/buttons.tsx";
import {
  isPress,
  useBindings,
  useMouseTracking,
  useRawInput,
  useShell,
} from "@ballpark/ui/components/hooks.ts";
import { useTickDriver } from "@ballpark/ui/match/drivers.ts";
import { useLayoutEffect, useState } from "react";
import { BINDINGS } from "../bindings.ts";
import { PaddleControls, schemeFor, type Track } from "../match/controls.ts";
import { preferencesIn } from "../options.ts";
import type { Arcade, Pong } from "../rules.ts";

type Paddled = Pong | Arcade;
type Paddles = Map<Seat, PaddleControls>;

interface CourtOptions<G extends Paddled> extends Pick<TickOptions<G>, "onTick" | "countInMs"> {
  readonly track: Track;
  readonly startsWithHelp: boolean;
  paddleOf(state: StateOf<G>, seat: Seat): { top: number; height: number };
  /** The court's row under a row of the window. */
  rowAt(windowY: number): number;
}

/** Plays a match with paddles, steered by the keys or the mouse. Only `rowAt` may change meanwhile. */
export function useCourt<G extends Paddled>(
  recorded: RecordedMatch<G>,
  options: CourtOptions<G>,
): TickDriver<G> {
  const shell = useShell();
  const { people } = recorded;
  const { controls } = preferencesIn(shell);
  const [paddles] = useState((): Paddles => new Map());
  const [{ track, startsWithHelp, paddleOf, onTick, countInMs }] = useState(options);
  const steer = (state: StateOf<G>, seat: Seat): InputOf<G> | undefined => {
    const { top, height } = paddleOf(state, seat);
    return paddles.get(seat)?.input(top, height, shell.time.now()) as InputOf<G> | undefined;
  };
  const driver = useTickDriver<G>(recorded, { people: steer, onTick, countInMs }, startsWithHelp);
  const scheme = schemeFor(controls, shell.hasKeyReleases, people.length);
  useLayoutEffect(() => {
    for (const seat of people) paddles.set(seat, new PaddleControls(track, scheme));
    return driver.stopped.listen(() => {
      for (const paddle of paddles.values()) paddle.stop();
    });
  }, [driver, paddles, people, track, scheme]);
  const isPointed = controls === "mouse" || shell.isTouched;
  useMouseTracking(isPointed && !driver.hold && !driver.isOver ? "motion" : "off");
  useCourtInput(driver, paddles, options.rowAt);
  return driver;
}

function useCourtInput<G extends Paddled>(
  driver: TickDriver<G>,
  paddles: Paddles,
  rowAt: (windowY: number) => number,
): void {
  const shell = useShell();
  const { keys, labels } = useBindings(BINDINGS);
  const { people, match } = driver.recorded;
  const hasLevels = match.game.calls(match.state).includes("next-level");
  const buttons = ["pause", ...(hasLevels ? (["level"] as const) : []), "help", "leave"] as const;
  useButtons(driver.isOver ? [] : buttons.map((name) => [labels[name], name]));
  // Alone, a player has both pairs of keys.
  const [right = 1, left = right] = people;

  const onKey = (key: KeyEvent): void => {
    const { name } = key;
    const steers = [keys.up, keys.down, keys.leftUp, keys.leftDown].indexOf(name);
    if (steers >= 0)
      paddles.get(steers < 2 ? right : left)?.key(steers % 2 ? 1 : -1, key.phase, shell.time.now());
    else if (!isPress(key)) return;
    else if (name === keys.level) driver.call("next-level");
    else if (name === keys.help) driver.holdFor("help");
    else if (name === keys.leave || name === "escape") driver.holdFor("leave");
    else if (name === keys.controls) {
      driver.holdFor("help");
      shell.changeSettings({ controls: preferencesIn(shell).nextControls });
    } else if (name === keys.pause || name === "space") driver.holdFor("pause");
  };
  useRawInput(
    (input) => {
      if (input.type === "key") return onKey(input);
      // There is only one mouse, but each player has a finger.
      const isLeft = shell.isTouched && input.x < shell.size.width / 2;
      paddles.get(isLeft ? left : right)?.pointAt(rowAt(input.y));
    },
    // That key changes a saved setting.
  );
}
