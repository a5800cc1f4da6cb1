import { parse, resolve } from "node:path";
import { Playback } from "@ballpark/core";
import type { KeyEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { messageOf } from "../cli/errors.ts";
import { clockText } from "../format.ts";
import { takenOver } from "../games/continuation.ts";
import type { AnyScreens, Projector } from "../games/entry.ts";
import type { Shell } from "../shell/shell.ts";
import type { LoadedReplay } from "../storage/load-replay.ts";
import { systemTime } from "../system-time.ts";
import { AnyKeyDialog } from "../ui/dialog.tsx";
import {
  useBackdrop,
  useChanges,
  useInterruption,
  useKeys,
  useOnClose,
  useShell,
} from "../ui/hooks.ts";
import { type Hint, Hints, Line, useColor } from "../ui/text.tsx";
import { ReplayDeck } from "./replay-deck.ts";

interface ReplayProps {
  readonly loaded: LoadedReplay;
  readonly screens: AnyScreens;
  readonly projector: Projector;
}

export async function replayScreenFor(loaded: LoadedReplay): Promise<ReactElement> {
  const projector = (await loaded.entry.projector()).createProjector(loaded.playback);
  return (
    <ReplayScreen loaded={loaded} screens={await loaded.entry.screens()} projector={projector} />
  );
}

/** Writes the replay as asciicast into the current folder. */
async function exportHere(shell: Shell, loaded: LoadedReplay): Promise<void> {
  const path = resolve(`${parse(loaded.path).name}.cast`);
  shell.tell("Exporting...");
  try {
    // The viewer goes on moving its own playback meanwhile.
    const playback = new Playback(loaded.entry.game, loaded.playback.replay);
    const { exportCast } = await import("../commands/export-cast.ts");
    await exportCast({ ...loaded, playback }, path, shell.settings);
    shell.tell(`Wrote ${path}`);
  } catch (error) {
    shell.tell(messageOf(error));
  }
}

function ReplayScreen(props: ReplayProps): ReactElement {
  const { display } = useShell();
  const { entry, playback } = props.loaded;
  const [deck] = useState(
    () => new ReplayDeck(playback.length, entry.game.stepsPerSecond, systemTime, display.draw),
  );
  const [isReviewing, setReviewing] = useState(false);
  useLayoutEffect(() => deck.play(), [deck]);
  useOnClose(() => deck.pause());
  useInterruption(() => deck.pause());
  const { ReplayReview } = props.screens;
  if (isReviewing && ReplayReview)
    return <ReplayReview replay={playback.replay} onClose={() => setReviewing(false)} />;
  const review = (): void => {
    deck.pause();
    setReviewing(true);
  };
  return <Viewer {...props} deck={deck} onReview={ReplayReview && review} />;
}

function Viewer({
  loaded,
  screens,
  projector,
  deck,
  onReview,
}: ReplayProps & { deck: ReplayDeck; onReview: (() => void) | undefined }): ReactElement {
  const shell = useShell();
  const { symbols } = shell.look;
  const { width, height } = shell.terminal.size;
  const [hasHelp, setHelp] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const { position, length, speed, isPlaying } = useChanges(deck);
  useBackdrop((cells) => projector.draw(cells, shell.look, deck.position));

  const takeOver = (): void =>
    shell.replace(<screens.PlayScreen setup={takenOver(loaded, Math.floor(deck.position))} />);
  useKeys(({ name }: KeyEvent) => {
    const { keys } = shell.settings;
    if (name === "space" || name === keys.pause) deck[deck.isPlaying ? "pause" : "play"]();
    else if (name === "left" || name === "right") deck.skip(name === "left" ? -5 : 5);
    else if (name === "pageup" || name === "pagedown") deck.skip(name === "pageup" ? -60 : 60);
    else if (name === "home" || name === "end") deck.seek(name === "home" ? 0 : length);
    else if (/^\d$/.test(name)) deck.seek((length * Number(name)) / 10);
    else if (name === "," || name === ".") deck.step(name === "," ? -1 : 1);
    else if (["up", "+", "=", "down", "-"].includes(name))
      deck.changeSpeed(name === "down" || name === "-" ? -1 : 1);
    else if (name === "t") takeOver();
    else if (name === "e" && !isExporting) {
      setExporting(true);
      void exportHere(shell, loaded).then(() => setExporting(false));
    } else if (name === "v") onReview?.();
    else if (name === keys.leave || name === "escape") shell.back();
    else if (name === keys.help) {
      deck.pause();
      setHelp(true);
    }
  });

  const { stepsPerSecond } = loaded.entry.game;
  const status = position >= length ? "End" : isPlaying ? symbols.forward : "Paused";
  const place = `${status} ${clockText(deck.seconds)}/${clockText(length / stepsPerSecond)} x${speed}`;
  const [across, upDown] = [`${symbols.left}/${symbols.right}`, `${symbols.up}/${symbols.down}`];
  const review: Hint[] = onReview ? [["v", "review"]] : [];
  const last: Hint[] = [
    [shell.settings.keys.help, "help"],
    [shell.settings.keys.leave, "leave"],
  ];
  return (
    <>
      <Box marginTop={height - 1} paddingX={1} gap={2} backgroundColor={useColor("background")}>
        <Line bold>{place}</Line>
        <Hints
          width={width - place.length - 4}
          hints={[
            ...review,
            ["t", "take over"],
            ["Space", "pause"],
            [across, "seek"],
            [upDown, "speed"],
            ...last,
          ]}
        />
      </Box>
      {hasHelp && (
        <AnyKeyDialog
          title={`Replay: verified, ${loaded.playback.replay.end ? "a whole game" : "but unfinished"}`}
          onClose={() => setHelp(false)}
        >
          <Hints
            hints={[
              ["Space", "pause"],
              [", and .", "step"],
              [upDown, "speed"],
            ]}
          />
          <Hints
            hints={[
              [across, "5 seconds"],
              ["PgUp/PgDn", "a minute"],
            ]}
          />
          <Hints
            hints={[
              ["0-9", "a tenth of the way"],
              ["Home/End", "start, end"],
            ]}
          />
          <Hints
            hints={[["t", "take over from here"], ["e", "export"], ...review, ...last.slice(1)]}
          />
        </AnyKeyDialog>
      )}
    </>
  );
}
