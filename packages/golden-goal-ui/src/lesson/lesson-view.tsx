import type { CellBuffer } from "@ballpark/ascii-renderer";
import type { Action, Position } from "@ballpark/golden-goal";
import { eventOf } from "@ballpark/golden-goal-coach";
import type { Tone } from "@ballpark/play";
import { playSound, wrapped } from "@ballpark/play";
import type { Hint } from "@ballpark/ui";
import {
  Hints,
  Line,
  useChanges,
  useOnClose,
  useShell,
  useTargets,
  WindowCanvas,
} from "@ballpark/ui";
import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { pickedZone, zoneTargets } from "../pitch/draw-choices.ts";
import { drawPitch } from "../pitch/draw-pitch.ts";
import { PitchLayout } from "../pitch/pitch-layout.ts";
import type { PitchScene } from "../pitch/pitch-scene.ts";
import { type PitchKeys, usePitchKeys } from "../screen/use-pitch-keys.ts";
import { soundOf } from "../sounds.ts";
import { Show } from "./show.ts";

/** A pitch outside any match. The screen renders again whenever a play on it has ended. */
export function useShow(position: Position): Show {
  const { time, display, look, context } = useShell();
  const [show] = useState(() => new Show(position, time, display.draw, look.reducedMotion));
  useOnClose(() => show.close());
  const { last } = useChanges(show);
  useLayoutEffect(() => playSound(context, last && soundOf(eventOf(last), 1)), [context, last]);
  return show;
}

/** Choosing on a lesson's pitch. */
export function useLessonKeys(
  { state, seat }: Show,
  isChoosing: boolean,
  kickKey: string,
  act: (action: Action) => void,
): PitchKeys {
  const layout = new PitchLayout(useShell().size, [seat]);
  const targets = isChoosing ? zoneTargets(state, layout) : [];
  return usePitchKeys({ state, targets, heading: layout.heading, kickKey, act });
}

interface LessonProps extends Pick<PitchScene, "kickKey" | "ratings"> {
  readonly show: Show;
  readonly isChoosing: boolean;
  readonly picked: Action | undefined;
  /** What a press on the pitch does while the player is not to choose. */
  readonly onward?: { readonly label: string; press(): void };
  readonly title: string;
  /** At the other end of the title's row, or under it. */
  readonly note: string;
  /** The smallest window has two rows of 58 cells for it. */
  readonly message: string;
  readonly tone?: Tone | undefined;
  readonly hints: readonly Hint[];
}

/** The pitch with a title above it, and a message and the keys below. */
export function LessonView({
  show,
  title,
  note,
  message,
  tone = "text",
  hints,
  isChoosing,
  picked,
  onward,
  ...scene
}: LessonProps): ReactElement {
  const shell = useShell();
  const { size, isTouched } = shell;
  const people = [show.seat];
  const { top, grass, headerRows, commentaryRows, isUpright } = new PitchLayout(size);
  const cursor = isChoosing ? pickedZone(show.state, picked) : undefined;
  useTargets(() => (onward && !isChoosing ? [{ ...grass, ...onward }] : []));
  const width = grass.width - 2;
  const draw = (cells: CellBuffer): void =>
    drawPitch(
      cells,
      { ...scene, cursor, people, isTouched, state: show.state, motion: show.motion },
      shell.look,
    );
  const lines = wrapped(message, Math.min(width, 100)).slice(0, commentaryRows + 1);
  return (
    <>
      <WindowCanvas draw={draw} />
      <Box flexDirection="column" marginTop={top} marginLeft={grass.x + 1} width={width}>
        <Box
          flexDirection={isUpright ? "column" : "row"}
          justifyContent={isUpright ? "flex-start" : "space-between"}
          height={headerRows + grass.height}
        >
          <Line tone="accent" bold>
            {title}
          </Line>
          <Line tone="muted">{note}</Line>
        </Box>
        <Box flexDirection="column" justifyContent="center" height={commentaryRows + 1}>
          {lines.map((line, index) => (
            <Line key={index} tone={tone} bold>
              {line}
            </Line>
          ))}
        </Box>
        <Hints hints={hints} width={width} />
      </Box>
    </>
  );
}
