import { type CellBuffer, printable } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { RecentNews, RecentTicks, Stage, verdictIn, viewerSeat } from "@ballpark/play";
import type { Hold, RecordedMatch, TickDriver } from "@ballpark/play/match";
import { canResign, isSolo, KeySource, schemeFor } from "@ballpark/play/match";
import { pingNote } from "@ballpark/play/online";
import { Viewer } from "@ballpark/plugin/host";
import type { KeyEvent, TerminalMouseEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import type { ReactElement } from "react";
import { useLayoutEffect, useRef, useState } from "react";
import { buttonsOf, UnwrittenKeys } from "../components/buttons.tsx";
import type { Answer } from "../components/dialog.tsx";
import { LeaveDialog } from "../components/dialog.tsx";
import { isPress, useMouseTracking, useRawInput, useShell } from "../components/hooks.ts";
import { useTargets } from "../components/target.tsx";
import type { Hint } from "../components/text.tsx";
import { Hints, Line } from "../components/text.tsx";
import { KeyRow, WindowCanvas } from "../components/window.tsx";
import { useTickDriver } from "./drivers.ts";
import type { GameKeys, InputKey } from "./game-keys.ts";
import { callHints, holdAskedBy, inputHints, keysOfEach, useGameKeys } from "./game-keys.ts";
import { GameOver } from "./game-over.tsx";
import type { MatchProps } from "./game-screens.ts";
import { useBest } from "./high-score.tsx";
import { HoldDialog } from "./hold-dialog.tsx";
import {
  nextControls,
  roomToPlay,
  steeringScheme,
  steersByPointer,
  turnedKeys,
} from "./steering.ts";

const COUNT_IN_MS = 1200;
/** In the order of their buttons. */
const ARROWS = ["left", "up", "down", "right"];

type Sources = Map<Seat, KeySource>;

/** A match in real time. While it runs, React renders nothing. */
export function TickScreen({ recorded, onRematch }: MatchProps): ReactElement {
  const shell = useShell();
  const { entry, match, names, people, connection, setup } = recorded;
  const keys = turnedKeys(shell, entry, useGameKeys(entry));
  const [{ stage, viewer, sources, ticks, news }] = useState(() => ({
    stage: new Stage(entry, shell.makeRoom),
    viewer: new Viewer(recorded, people),
    sources: new Map() as Sources,
    ticks: new RecentTicks(match, Boolean(connection && entry.confirmsScore)),
    news: new RecentNews(entry),
  }));
  const driver = useTickDriver(
    recorded,
    {
      people: (state, seat) =>
        sources
          .get(seat)
          ?.next(
            match.game.legal(state, seat),
            shell.time.now(),
            entry.steering?.track(state, seat),
          ),
      onTick: (state, events) => ticks.add({ state, events }),
      countInMs: (state) => entry.countInMs?.(viewer.state(state), match.steps) ?? COUNT_IN_MS,
    },
    firstHoldOf(recorded),
  );
  useInputs(driver, keys, sources, stage, viewer);
  // Words wait until a tick is confirmed, since they cannot be taken back unseen.
  useLayoutEffect(
    () =>
      match.watch({
        onStep: (move, { events }) => news.follow(move, viewer.events(events), recorded.names),
      }),
    [match, news, viewer, recorded],
  );

  const best = useBest(recorded);
  const cheer = useRef<number>(undefined);
  const draw = (cells: CellBuffer): void => {
    const fits = stage.draw(cells, {
      names,
      look: shell.look,
      isSolo: isSolo(setup),
      ...viewer.moment({ state: ticks.shown(driver.state), recent: ticks.steps }),
      winner: match.winner,
      seat: viewerSeat(people, undefined),
      countIn: driver.countIn || undefined,
      cover:
        (driver.hold && driver.hold !== "reload") || (driver.isOver && entry.gameOver)
          ? "dialogue"
          : undefined,
      best: best(),
      cheer: cheer.current,
      news: news.text,
      prompt: promptFor(driver),
      note: connection && pingNote(connection),
    });
    if (!fits && !driver.hold) driver.holdFor("pause");
  };

  const room = roomToPlay(shell, entry);
  const resume = (): void => driver.resume();
  return (
    <>
      <WindowCanvas draw={draw} room={room} />
      {driver.isOver ? (
        <GameOver recorded={recorded} onRematch={onRematch} cheer={cheer} best={best()} />
      ) : (
        <>
          <KeysInPlay driver={driver} keys={keys} />
          {room.height < shell.size.height && !driver.hold && <Grip top={room.height} />}
          <HoldDialog
            recorded={recorded}
            keys={keys}
            hold={driver.hold}
            onHold={(hold) => driver.holdFor(hold)}
            onResume={resume}
            leave={
              <LeaveDialog
                onStay={resume}
                outcome={recorded.onLeaving}
                others={resignationsIn(driver)}
              />
            }
          />
        </>
      )}
    </>
  );
}

function firstHoldOf({ entry, setup, connection, people }: RecordedMatch): Hold | undefined {
  if (setup.isTrial && setup.past) return people.length > 0 ? "reload" : undefined;
  // A game that is fitted to the window has help before every match, and a new one here has just had it.
  const hasHelp = entry.fitTo ? setup.past || connection : !setup.isRematch;
  return hasHelp ? "help" : undefined;
}

/** Hands each key and each move of the pointer to the source of its seat, or to the driver. */
function useInputs(
  driver: TickDriver,
  keys: GameKeys,
  sources: Sources,
  stage: Stage,
  viewer: Viewer,
): void {
  const shell = useShell();
  const { entry, match, people } = driver.recorded;
  const { held, steering } = entry;
  const scheme = steering
    ? steeringScheme(shell, people.length)
    : schemeFor(shell.hasKeyReleases, people.length);
  useLayoutEffect(() => {
    for (const seat of people) {
      const pair = steering && { ...steering.track(match.state, seat), inputs: steering.inputs };
      sources.set(seat, new KeySource(held ?? [], scheme, pair));
    }
    return driver.stopped.listen(() => {
      for (const source of sources.values()) source.stop();
    });
  }, [driver, sources, people, held, steering, match, scheme]);
  const isPointed = steering && steersByPointer(shell, keys) && !driver.hold && !driver.isOver;
  useMouseTracking(isPointed ? "motion" : "off");

  // Alone, a player has both sets of keys, and the whole screen.
  const sourceOf = (isSecond: boolean): KeySource | undefined =>
    sources.get((isSecond && people[1]) || people[0] || 1);
  const onKey = (key: KeyEvent): void => {
    const { name, phase } = key;
    const bound = keys.inputs.find((each) => each.key === name);
    if (bound) {
      // A held key may be down for the start, but a press before it is too early.
      const isHeld = held?.includes(bound.input) || steering?.inputs.includes(bound.input);
      if (isHeld || driver.countIn === 0)
        sourceOf(bound.isSecond)?.key(bound.input, phase, shell.time.now());
      return;
    }
    if (!isPress(key)) return;
    const call = keys.calls.find((each) => each.key === name)?.call;
    const asked = holdAskedBy(name, keys) ?? (name === "space" ? "pause" : undefined);
    if (call) driver.call(call);
    else if (name === keys.named.controls) {
      driver.holdFor("help");
      shell.changeSettings({ controls: nextControls(shell) });
    } else if (asked) driver.holdFor(asked);
  };
  const onMouse = (mouse: TerminalMouseEvent): void => {
    if (!steering) return;
    const { x: left, width, height } = roomToPlay(shell, entry);
    const { x, y, ...size } = stage.pictureIn({ width, height });
    const pointer = { x: mouse.x - left - x, y: mouse.y - y };
    // There is only one mouse, but each player has a finger, at their own end.
    const isFarEnd = keys.isUpright ? pointer.y < size.height / 2 : pointer.x < size.width / 2;
    sourceOf(shell.isTouched && isFarEnd)?.pointAt(() =>
      steering.positionAt(pointer, { state: viewer.state(driver.state), size, look: shell.look }),
    );
  };
  // A target is pressed as its key would be, by the first person here.
  useTargets(() =>
    (driver.hold || driver.isOver ? [] : stage.targets).map(({ input, label, ...rect }) => ({
      ...rect,
      x: rect.x + roomToPlay(shell, entry).x,
      label: printable(label ?? `Play ${input}`, 80, "..."),
      press() {
        for (const phase of driver.countIn === 0 ? (["press", "release"] as const) : [])
          sourceOf(false)?.key(input, phase, shell.time.now());
      },
    })),
  );
  useRawInput((input) => (input.type === "key" ? onKey(input) : onMouse(input)));
}

/** By touch each key is a button. A game that has the whole window leaves no row to write them in. */
function KeysInPlay({ driver, keys }: { driver: TickDriver; keys: GameKeys }): ReactElement {
  const { size, isTouched } = useShell();
  const { entry, match, people, names } = driver.recorded;
  const hints = keysOfEach(keys, people).flatMap(({ seat, own }): Hint[] =>
    people.length > 1
      ? [[own.map(({ label }) => label).join(" "), printable(ofSeat(names, seat), 10, "...")]]
      : inputHints(own),
  );
  const last = [...callHints(keys, match.game.calls(match.state)), ...keys.lastHints];
  const isButton = ({ input }: InputKey): boolean =>
    !entry.fullWindow || !entry.steering?.inputs.includes(input);
  const buttons = keysOfEach(keys, people).flatMap(({ seat, own }) =>
    inputHints(
      own.filter(isButton).toSorted((a, b) => ARROWS.indexOf(a.key) - ARROWS.indexOf(b.key)),
    )
      .flatMap(buttonsOf)
      .map((button) => ({
        ...button,
        holds: true,
        ...(people.length > 1 && { note: `P${seat}` }),
      })),
  );
  useTargets(() => buttons);
  if (!entry.fullWindow)
    return (
      <KeyRow>
        <Hints showsCut hints={isTouched ? last : [...hints, ...last]} width={size.width - 2} />
      </KeyRow>
    );
  return <UnwrittenKeys hints={[[keys.labels.pause, "pause"], ...last]} />;
}

/** Marks the room for a thumb under the picture. */
function Grip({ top }: { top: number }): ReactElement {
  const { size, look } = useShell();
  return (
    <Box
      position="absolute"
      marginTop={top}
      width={size.width}
      height={size.height - top}
      justifyContent="center"
      alignItems="center"
    >
      <Line tone="muted">{`${look.symbols.backward}  drag here  ${look.symbols.forward}`}</Line>
    </Box>
  );
}

/** Online, leaving is the way to resign. */
function resignationsIn(driver: TickDriver): Answer[] {
  const { match, people, names, connection } = driver.recorded;
  return (connection ? [] : people)
    .filter((seat) => canResign(match, seat))
    .map((seat) => [
      [people.length > 1 ? `${seat}` : "r"],
      `${printable(ofSeat(names, seat), 16, "...")} resigns`,
      () => driver.resign(seat),
    ]);
}

function promptFor({ recorded, countIn, isOver, hold }: TickDriver): string | undefined {
  if (isOver) return verdictIn(recorded);
  if (hold === "reload") return "Press any key to go on.";
  const side = recorded.connection ? `. You are Player ${recorded.connection.seat}.` : "";
  return countIn > 0 ? `Get ready: ${countIn}${side}` : undefined;
}
