import { type CellBuffer, printable } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import { ofSeat } from "@ballpark/core";
import { holdingFor, KeySource } from "@ballpark/play/match/key-source.ts";
import { isSolo } from "@ballpark/play/match/participants.ts";
import { canResign } from "@ballpark/play/match/source.ts";
import type { TickDriver } from "@ballpark/play/match/tick-driver.ts";
import { pingNote } from "@ballpark/play/online/online-game.ts";
import { Stage, viewerSeat } from "@ballpark/play/picture/stage.ts";
import { RecentNews, verdictOf } from "@ballpark/play/picture/words.ts";
import type { ReactElement } from "react";
import { useLayoutEffect, useState } from "react";
import type { Answer } from "../components/dialog.tsx";
import { LeaveDialog } from "../components/dialog.tsx";
import { isPress, useRawInput, useShell } from "../components/hooks.ts";
import type { Hint } from "../components/text.tsx";
import { Hints } from "../components/text.tsx";
import { WindowCanvas } from "../components/window-canvas.tsx";
import { useTickDriver } from "./drivers.ts";
import { holdAskedBy, inputHints, useGameKeys } from "./game-keys.ts";
import type { MatchProps } from "./game-screens.ts";
import { AfterMatch, KeyRow } from "./key-row.tsx";
import { HoldDialog } from "./plugin-dialogs.tsx";

const COUNT_IN_MS = 1200;

/** A real-time game that has only `draw`. While it runs, React renders nothing. */
export function TickScreen({ recorded, onRematch }: MatchProps): ReactElement {
  const shell = useShell();
  const { entry, match, names, people, connection, setup } = recorded;
  const keys = useGameKeys(entry);
  const [stage] = useState(() => new Stage(entry));
  const [live] = useState(() => ({
    sources: new Map<Seat, KeySource>(),
    events: [] as readonly unknown[],
    news: new RecentNews(entry),
  }));
  const driver = useTickDriver(
    recorded,
    {
      people: (state, seat) =>
        live.sources.get(seat)?.next(match.game.legal(state, seat), shell.time.now()),
      onTick: (_, events) => {
        live.events = events;
      },
      countInMs: () => COUNT_IN_MS,
    },
    !setup.isRematch,
  );
  const holding = holdingFor(shell.hasKeyReleases, people.length);
  useLayoutEffect(() => {
    const reset = (): void => {
      for (const seat of people) live.sources.set(seat, new KeySource(entry.held ?? [], holding));
    };
    reset();
    return driver.stopped.listen(reset);
  }, [driver, live, people, entry, holding]);
  // Words wait until a tick is confirmed, since they cannot be taken back unseen.
  useLayoutEffect(
    () =>
      match.watch({ onStep: (move, { events }) => live.news.follow(move, events, recorded.names) }),
    [match, live, recorded],
  );

  const draw = (cells: CellBuffer): void => {
    const fits = stage.draw(cells, {
      ...{
        names,
        look: shell.look,
        isSolo: isSolo(setup),
        events: live.events,
        news: live.news.text,
      },
      state: driver.state,
      winner: match.winner,
      seat: viewerSeat(people, undefined),
      prompt: promptFor(driver),
      note: connection && pingNote(connection),
    });
    if (!fits && !driver.hold) driver.holdFor("pause");
  };
  useRawInput((input) => {
    if (input.type !== "key") return;
    const bound = keys.inputs.find(({ key }) => key === input.name);
    // Alone, a player has both sets of keys.
    const seat = (bound?.isSecond && people[1]) || people[0];
    // A held key may be down for the start, but a press before it is too early.
    const isEarly = driver.countIn > 0 && !entry.held?.includes(bound?.input ?? "");
    if (bound && seat && !isEarly)
      live.sources.get(seat)?.key(bound.input, input.phase, shell.time.now());
    const asked = holdAskedBy(input.name, keys) ?? (input.name === "space" ? "pause" : undefined);
    if (!bound && asked && isPress(input)) driver.holdFor(asked);
  });

  if (driver.isOver)
    return (
      <>
        <WindowCanvas draw={draw} />
        <AfterMatch recorded={recorded} onRematch={onRematch} />
      </>
    );
  const resume = (): void => driver.resume();
  const short = (seat: Seat): string => printable(ofSeat(names, seat), 10, "...");
  const sets = people.map((seat, index) => ({
    seat,
    own: keys.inputs.filter(({ isSecond }) => isSecond === index > 0),
  }));
  const summary = sets.flatMap(({ seat, own }): Hint[] =>
    sets.length > 1 ? [[own.map(({ label }) => label).join(" "), short(seat)]] : inputHints(own),
  );
  const controls = sets.map(({ seat, own }): Hint[] =>
    sets.length > 1 ? [[`${short(seat)}:`, ""], ...inputHints(own)] : inputHints(own),
  );
  // Online, leaving is the way to resign.
  const resignations = (connection ? [] : people)
    .filter((seat) => canResign(match, seat))
    .map((seat): Answer => {
      const resign = (): void => driver.resign(seat);
      return people.length > 1
        ? [[`${seat}`], `P${seat} resigns`, resign]
        : [["r"], "resign", resign];
    });
  return (
    <>
      <WindowCanvas draw={draw} />
      <KeyRow>
        <Hints showsCut hints={[...summary, ...keys.lastHints]} width={shell.size.width - 2} />
      </KeyRow>
      <HoldDialog
        {...{ entry, keys, controls, hold: driver.hold, onResume: resume }}
        onHold={(hold) => driver.holdFor(hold)}
      >
        <LeaveDialog onStay={resume} outcome={recorded.onLeaving} others={resignations} />
      </HoldDialog>
    </>
  );
}

function promptFor({ recorded, countIn }: TickDriver): string | undefined {
  const { entry, match, names, setup, connection } = recorded;
  const { state, winner } = match;
  const short = [printable(names[0], 16, "..."), printable(names[1], 16, "...")] as const;
  if (winner !== null)
    return verdictOf(entry, { state, winner, names: short, isSolo: isSolo(setup) });
  const side = connection ? ` You are Player ${connection.seat}.` : "";
  return countIn > 0 ? `Get ready: ${countIn}${side && `.${side}`}` : undefined;
}
