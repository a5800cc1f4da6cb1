import { type CellBuffer, printable } from "@ballpark/ascii-renderer";
import { ofSeat } from "@ballpark/core";
import { clockText } from "@ballpark/play/format.ts";
import { isSolo } from "@ballpark/play/match/participants.ts";
import type { TurnDriver } from "@ballpark/play/match/turn-driver.ts";
import { isTimed } from "@ballpark/play/match/turn-referee.ts";
import { Stage, viewerSeat } from "@ballpark/play/picture/stage.ts";
import { newsOf, verdictOf } from "@ballpark/play/picture/words.ts";
import type { ReactElement } from "react";
import { useLayoutEffect, useRef, useState } from "react";
import { useChanges, useKeys, useShell } from "../components/hooks.ts";
import type { Hint } from "../components/text.tsx";
import { Hints } from "../components/text.tsx";
import { WindowCanvas } from "../components/window-canvas.tsx";
import { useMatchSounds, useTurnDriver, useTurnHold } from "./drivers.ts";
import { drawNotice, EndingsDialog } from "./endings-dialog.tsx";
import type { GameKeys } from "./game-keys.ts";
import { holdAskedBy, inputHints, useGameKeys } from "./game-keys.ts";
import type { MatchProps } from "./game-screens.ts";
import { AfterMatch, KeyRow } from "./key-row.tsx";
import { Picker, pickAfter } from "./picker.tsx";
import { HoldDialog } from "./plugin-dialogs.tsx";

/** Long enough to see one's own move land before the reply. */
export const BOT_DELAY_MS = 550;
const PICKING: Hint[] = [
  ["Arrows", "pick"],
  ["Enter", "play"],
];

/** A turn-based game that has only `draw`. */
export function TurnScreen({ recorded, onRematch }: MatchProps): ReactElement {
  const shell = useShell();
  const { entry, match, names, people, turns } = recorded;
  const driver = useChanges(useTurnDriver(recorded));
  const keys = useGameKeys(entry);
  const [stage] = useState(() => new Stage(entry));
  const [hold, setHold] = useTurnHold(driver, isTimed(match) || people.length === 0);
  const { state, steps, winner } = match;
  const { personToAct, canPoll } = driver;

  useMatchSounds(recorded);
  useLayoutEffect(() => driver.run(!hold), [driver, hold]);
  useLayoutEffect(() => driver.beat.listen(shell.display.draw), [driver, shell]);
  // Each step has a wait of its own.
  useLayoutEffect(
    () => (canPoll && !hold ? shell.time.after(BOT_DELAY_MS, () => driver.poll()) : undefined),
    [shell, driver, canPoll, hold, steps],
  );

  const legal = personToAct ? match.game.legal(state, personToAct) : [];
  const keyed = keys.inputs.filter(({ input }) => legal.includes(input));
  const listed = legal.filter((input) => !keyed.some((key) => key.input === input));
  // The pick starts anew for each choice, or it would tell one person what the other chose.
  const choice = `${steps} ${personToAct}`;
  const [pick, setPick] = useState({ choice, index: 0 });
  const picked = pick.choice === choice ? pick.index : 0;

  const fits = useRef(true);
  const draw = (cells: CellBuffer): void => {
    const last = turns.at(-1);
    const events = last?.events ?? [];
    fits.current = stage.draw(cells, {
      ...{ state, events, winner, names, look: shell.look, isSolo: isSolo(recorded.setup) },
      seat: viewerSeat(people, driver.awaitedSeat),
      prompt: promptFor(driver, keys, listed.length > 0),
      note: noteFor(driver),
      news: last && newsOf(entry, last.move, events, names),
    });
  };
  useKeys(({ name }) => {
    const bound = keys.inputs.find(({ key }) => key === name);
    const asked = bound ? undefined : holdAskedBy(name, keys);
    if (asked) return setHold(asked);
    if (!fits.current) return;
    // An arrow that is some input's key still moves the pick while that input is not legal.
    if (bound && legal.includes(bound.input)) return driver.act(bound.input);
    const index = listed.length > 0 ? pickAfter(name, picked, listed.length) : undefined;
    if (index !== undefined) setPick({ choice, index });
    else if (name === "enter" && listed[picked] !== undefined) driver.act(listed[picked]);
  });

  if (winner !== null)
    return (
      <>
        <WindowCanvas draw={draw} />
        <AfterMatch recorded={recorded} onRematch={onRematch} />
      </>
    );
  const { width } = shell.size;
  const resume = (): void => setHold(undefined);
  return (
    <>
      <WindowCanvas draw={draw} />
      <KeyRow>
        {listed.length > 0 && (
          <Picker
            inputs={listed}
            picked={picked}
            width={keyed.length > 0 ? width / 2 : width - 26}
          />
        )}
        <Hints
          showsCut
          hints={[...inputHints(keyed), ...keys.lastHints]}
          width={listed.length > 0 ? width / 2 - 4 : width - 2}
        />
      </KeyRow>
      <HoldDialog
        {...{ entry, keys, hold, onHold: setHold, onResume: resume }}
        controls={[
          inputHints(keys.inputs),
          listed.length > 0 || keys.inputs.length === 0 ? PICKING : [],
        ]}
      >
        <EndingsDialog driver={driver} onClose={resume} />
      </HoldDialog>
    </>
  );
}

function promptFor(driver: TurnDriver, keys: GameKeys, isPicking: boolean): string | undefined {
  const { entry, match, names, setup, people } = driver.recorded;
  const { state, winner } = match;
  const short = [printable(names[0], 16, "..."), printable(names[1], 16, "...")] as const;
  if (winner !== null)
    return verdictOf(entry, { state, winner, names: short, isSolo: isSolo(setup) });
  const offer = drawNotice(driver, keys.common.leave);
  const seat = driver.personToAct ?? driver.awaitedSeat;
  if (offer || !seat) return offer;
  if (!people.includes(seat)) return `Waiting for ${ofSeat(short, seat)}...`;
  return `${ofSeat(short, seat)} to play${isPicking ? ": pick, then Enter" : ""}.`;
}

/** The time played, where a call may fall due; else which side is this one's, where that may be in doubt. */
function noteFor({ recorded: { match, connection }, playedMs }: TurnDriver): string | undefined {
  if (isTimed(match)) return clockText(playedMs / 1000);
  return connection && `You are P${connection.seat}`;
}
