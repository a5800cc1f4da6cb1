import type { CellBuffer } from "@ballpark/ascii-renderer";
import { Playback } from "@ballpark/core";
import type { Platform } from "@ballpark/platform";
import { messageOf } from "@ballpark/platform";
import { clockText, fileNameOf, isNarrow } from "@ballpark/play";
import { peopleIn } from "@ballpark/play/match";
import type { LoadedReplay } from "@ballpark/play/replays";
import {
  exportCast,
  isStillSecret,
  ReplayControls,
  ReplayView,
  takenOver,
  walkoverOf,
} from "@ballpark/play/replays";
import type { KeyEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { UnwrittenKeys } from "../components/buttons.tsx";
import { AnyKeyDialog } from "../components/dialog.tsx";
import { useChanges, useInterruption, useKeys, useOnClose, useShell } from "../components/hooks.ts";
import { Target } from "../components/target.tsx";
import { type Hint, Hints, Line, useColor } from "../components/text.tsx";
import { Foot, Picture } from "../match/foot.tsx";
import type { GameScreens } from "../match/game-screens.ts";
import { PlayScreen, screensOf } from "../match/play-screen.tsx";
import type { Shell } from "../shell.ts";
import { TimeBar } from "./time-bar.tsx";

const SWITCH_WIDTH = 7;

interface ReplayProps {
  readonly loaded: LoadedReplay;
  readonly screens: GameScreens;
  readonly view: ReplayView;
}

export async function replayScreenFor(
  { screen }: Platform,
  loaded: LoadedReplay,
): Promise<ReactElement> {
  const [view, screens] = [new ReplayView(loaded, screen.makeRoom), await screensOf(loaded.entry)];
  return <ReplayScreen loaded={loaded} screens={screens} view={view} />;
}

/** Writes the replay as asciicast into the current folder. */
async function exportHere(shell: Shell, loaded: LoadedReplay): Promise<void> {
  const stem = fileNameOf(loaded.path).replace(/(?<=.)\.[^.]*$/, "");
  // One key must not overwrite anything.
  let name = `${stem}.cast`;
  for (let copy = 2; shell.context.platform.store.has(name); copy++) name = `${stem}-${copy}.cast`;
  shell.tell("Exporting...");
  try {
    // The viewer goes on moving its own playback meanwhile.
    const playback = new Playback(loaded.entry.game, loaded.playback.replay);
    shell.tell(`Wrote ${await exportCast(shell.context, { ...loaded, playback }, name)}`);
  } catch (error) {
    shell.tell(messageOf(error));
  }
}

/** A page's replays are not files, so it hands out a copy that is. */
async function saveCopy(shell: Shell, { path }: LoadedReplay): Promise<void> {
  const { store } = shell.context.platform;
  async function* text(): AsyncIterable<string> {
    yield store.readReplay(path);
  }
  try {
    shell.tell(`Saved ${await store.exportFile(fileNameOf(path), text())}`);
  } catch (error) {
    shell.tell(messageOf(error));
  }
}

function takeOver(
  shell: Shell,
  { loaded, screens }: Omit<ReplayProps, "view">,
  steps: number,
): void {
  if (isStillSecret(loaded)) {
    shell.tell("This game has secrets, so it can be taken over only once it has ended.");
    return;
  }
  const setup = takenOver(shell.context, loaded, steps);
  const screen = <PlayScreen entry={loaded.entry} screens={screens} setup={setup} />;
  shell[canLeave(shell) ? "replace" : "open"](screen);
}

/** An exported replay has nothing behind it. */
function canLeave({ screens, canQuit }: Shell): boolean {
  return screens.length > 1 || canQuit;
}

function ReplayScreen(props: ReplayProps): ReactElement {
  const shell = useShell();
  const { display, time } = shell;
  const { entry, playback } = props.loaded;
  const [controls] = useState(
    () => new ReplayControls(playback.length, entry.game.stepsPerSecond, time, display.draw),
  );
  const [isReviewing, setReviewing] = useState(false);
  useLayoutEffect(() => controls.play(), [controls]);
  useOnClose(() => controls.pause());
  useInterruption(() => controls.pause());
  const { Review } = props.screens;
  const { config, seed, moves, players } = playback.replay;
  if (isReviewing && Review)
    return (
      <Review
        config={config}
        seed={seed}
        moves={walkoverOf(playback.replay) ? moves.slice(0, -1) : moves}
        names={[players[0].name, players[1].name]}
        people={peopleIn({ participants: players })}
        onPlayOn={(steps) => takeOver(shell, props, steps)}
        onClose={() => setReviewing(false)}
      />
    );
  const review = (): void => {
    controls.pause();
    setReviewing(true);
  };
  return <Viewer {...props} controls={controls} onReview={Review && review} />;
}

function Viewer({
  loaded,
  screens,
  view,
  controls,
  onReview,
}: ReplayProps & { controls: ReplayControls; onReview: (() => void) | undefined }): ReactElement {
  const shell = useShell();
  const { symbols } = shell.look;
  const { page } = shell.context.platform;
  const { size, isTouched } = shell;
  const [hasHelp, setHelp] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const { position, length, speed, isPlaying } = useChanges(controls);
  const draw = (cells: CellBuffer): void => view.draw(cells, shell.look, controls.position);
  const toggle = (): void => controls[controls.isPlaying ? "pause" : "play"]();

  const onKey = ({ name }: KeyEvent): void => {
    const { keys } = shell.settings;
    if (name === "space" || name === keys.pause) toggle();
    else if (name === "left" || name === "right") controls.skip(name === "left" ? -5 : 5);
    else if (name === "pageup" || name === "pagedown") controls.skip(name === "pageup" ? -60 : 60);
    else if (name === "home" || name === "end") controls.seek(name === "home" ? 0 : length);
    else if (/^\d$/.test(name)) controls.seek((length * Number(name)) / 10);
    else if (name === "," || name === ".") controls.step(name === "," ? -1 : 1);
    else if (["up", "+", "=", "down", "-"].includes(name))
      controls.changeSpeed(name === "down" || name === "-" ? -1 : 1);
    else if (name === "t") takeOver(shell, { loaded, screens }, Math.floor(controls.position));
    else if (name === "e" && !isExporting) {
      setExporting(true);
      void exportHere(shell, loaded).then(() => setExporting(false));
    } else if (name === "s" && page) void saveCopy(shell, loaded);
    else if (name === "v") onReview?.();
    else if (name === keys.leave || name === "escape") shell.back();
    else if (name === keys.help) {
      controls.pause();
      setHelp(true);
    }
  };
  useKeys(onKey);

  const { stepsPerSecond } = loaded.entry.game;
  const status = position >= length ? "End" : isPlaying ? symbols.forward : "Paused";
  const clock = `${clockText(controls.seconds)}/${clockText(length / stepsPerSecond)}`;
  const place = `${status} ${clock} x${speed}`;
  const [across, upDown] = [`${symbols.left}/${symbols.right}`, `${symbols.up}/${symbols.down}`];
  const review: Hint[] = onReview ? [["v", "review"]] : [];
  const save: Hint[] = page ? [["s", "save"]] : [];
  const leave: Hint[] = canLeave(shell) ? [[shell.settings.keys.leave, "leave"]] : [];
  const first: Hint[] = isStillSecret(loaded) ? review : [...review, ["t", "take over"]];
  const hints: Hint[] = [
    ...first,
    ["Space", isPlaying ? "pause" : "play"],
    [across, "seek"],
    ...save,
    [upDown, "speed"],
    [shell.settings.keys.help, "help"],
    ...leave,
  ];
  const barWidth = page ? Math.floor(size.width / 4) : 0;
  const beside = isNarrow(size) ? 0 : place.length + 2 + (page ? barWidth + 2 : 0);
  const background = useColor("background");
  const face = { width: SWITCH_WIDTH, justifyContent: "center" } as const;
  const footRows = isTouched ? shell.targetSize.height + 1 : isNarrow(size) ? 2 : 1;
  return (
    <>
      <Picture draw={draw} footRows={footRows} />
      {isTouched ? (
        <Foot flexDirection="column" alignItems="center" backgroundColor={background}>
          <Line bold>{`${status} ${clock}`}</Line>
          <Box gap={1}>
            <Target label={isPlaying ? "Pause" : "Play"} press={toggle} {...face}>
              <Line tone="accent" bold>
                {isPlaying ? "Pause" : "Play"}
              </Line>
            </Target>
            <TimeBar controls={controls} width={size.width - 2 * SWITCH_WIDTH - 4} />
            <Target label={`Speed ${speed}`} press={() => controls.cycleSpeed()} {...face}>
              <Line tone="accent" bold>
                x{speed}
              </Line>
            </Target>
          </Box>
          <UnwrittenKeys hints={[...first, ...save, ...leave]} />
        </Foot>
      ) : (
        <Foot justifyContent="flex-start" backgroundColor={background}>
          <Box gap={2} flexShrink={0}>
            {page && <TimeBar controls={controls} width={barWidth} />}
            <Line bold>{place}</Line>
          </Box>
          <Hints width={size.width - 2 - beside} hints={hints} />
        </Foot>
      )}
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
          <Hints hints={[["0-9", "a tenth of the way"], ["Home/End", "start, end"], ...save]} />
          <Hints hints={[["t", "take over from here"], ["e", "export"], ...review, ...leave]} />
        </AnyKeyDialog>
      )}
    </>
  );
}
