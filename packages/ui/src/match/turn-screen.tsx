import { type CellBuffer, printable, textWidth } from "@ballpark/ascii-renderer";
import { ofSeat } from "@ballpark/core";
import { clockText, isNarrow, type Scene, Stage, verdictIn } from "@ballpark/play";
import type { TurnDriver } from "@ballpark/play/match";
import { isSolo, isTimed } from "@ballpark/play/match";
import type { KeyEvent } from "@ballpark/terminal-io";
import type { ReactElement } from "react";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { useButtons } from "../components/buttons.tsx";
import { useKeys, useShell } from "../components/hooks.ts";
import type { Shell } from "../shell.ts";
import { usePacer, useTurnDriver, useTurnHold } from "./drivers.ts";
import { drawNotice, EndingsDialog } from "./endings-dialog.tsx";
import { Picture, pictureSize } from "./foot.tsx";
import { type GameKeys, holdAskedBy, useGameKeys } from "./game-keys.ts";
import { GameOver } from "./game-over.tsx";
import type { Chooser, MatchProps, TurnPlay } from "./game-screens.ts";
import { HoldDialog } from "./hold-dialog.tsx";
import { Passing } from "./passing.tsx";
import { usePicker } from "./picker.tsx";

interface TurnProps extends MatchProps {
  /** Starts a new game after so many steps of this one, if that can be done. */
  readonly onPlayOn?: ((steps: number) => void) | undefined;
}

/** A match in turns, and its review. */
export function TurnScreen(props: TurnProps): ReactElement {
  const { recorded, screens, onPlayOn } = props;
  const { match, turns, names } = recorded;
  const driver = useTurnDriver(recorded);
  const [isReviewing, setReviewing] = useState(false);
  if (!isReviewing || !screens.Review)
    return <Play {...props} driver={driver} onReview={() => setReviewing(true)} />;
  return (
    <screens.Review
      config={match.config as object}
      seed={match.seed}
      moves={turns.movesUpTo(turns.length)}
      names={names}
      people={recorded.people}
      onPlayOn={onPlayOn}
      onClose={() => setReviewing(false)}
    />
  );
}

function Play({
  driver,
  screens: { useChooser = usePicker, Review },
  onRematch,
  onReview,
}: MatchProps & { driver: TurnDriver; onReview: () => void }): ReactElement {
  const shell = useShell();
  const { recorded } = driver;
  const { entry, match, names, people } = recorded;
  const keys = useGameKeys(entry);
  const pacer = usePacer(driver);
  const [stage] = useState(() => new Stage(entry, shell.makeRoom));
  const isUsual = useChooser === usePicker;
  const footRows = isUsual ? shell.targetSize.height : 1;
  const scene = (): Scene => ({
    ...pacer.moment,
    names,
    look: shell.look,
    isSolo: isSolo(recorded.setup),
  });
  // They are found ahead of the frame, since the list and the very next key depend on them.
  const useTargets: TurnPlay["useTargets"] = (aids) => {
    const { width, height } = pictureSize(shell.size, footRows);
    const still = { progress: undefined, cheer: undefined };
    const seat = pacer.nextViewer ? undefined : driver.personToAct;
    return useMemo(
      () => (seat ? stage.targetsIn({ width, height }, { ...scene(), ...still, aids }) : []),
      [driver.state, match.steps, seat, width, height, shell.look],
    );
  };
  const play = { driver, pacer, keys, useTargets };
  const chooser = useChooser(play);
  const [hold, setHold] = useTurnHold(driver, isTimed(match) || people.length === 0);
  const isOver = driver.isOver && !pacer.isActing;
  const isRunning = !hold && !chooser.dialog;
  const { holdsBots } = chooser;
  useLayoutEffect(() => pacer.run(isRunning, !holdsBots), [pacer, isRunning, holdsBots]);
  useButtons(isTimed(match) && !isOver ? [[keys.labels.pause, "pause"]] : []);

  const fits = useRef(true);
  const draw = (cells: CellBuffer): void => {
    fits.current = stage.draw(cells, {
      ...scene(),
      picked: chooser.picked,
      aids: chooser.aids,
      cover: hold ? "dialogue" : undefined,
      prompt: pacer.isActing ? undefined : promptFor(play, shell, chooser.how),
      note: noteFor(driver),
      news: pacer.news,
    });
  };
  useLayoutEffect(
    () => (isUsual ? driver.beat.listen(shell.display.draw) : undefined),
    [driver, shell, isUsual],
  );

  const onKey = (key: KeyEvent): void => {
    if (fits.current && chooser.onTyping?.(key)) return;
    const asked = holdAskedBy(key.name, keys);
    // The keys of the end must not act before it has been seen.
    if (driver.isOver && !isOver) return;
    if (asked === "help" || (asked && !isOver)) setHold(asked);
    else if (asked === "leave") shell.back();
    else if (isOver && key.name === "r") onRematch();
    else if (isOver && key.name === "v" && Review) onReview();
    else if (fits.current) chooser.onKey(key);
  };
  const sharedTurn = people.length > 1 ? driver.awaitedSeat : undefined;

  if (pacer.nextViewer) return <Passing {...play} stage={stage} />;
  const resume = (): void => setHold(undefined);
  const shown = isOver && hold !== "help" ? undefined : hold;
  return (
    <>
      <TurnInput
        key={sharedTurn}
        isShared={sharedTurn !== undefined}
        isTyping={chooser.isTyping}
        keys={keys}
        onKey={onKey}
      />
      <Picture draw={draw} footRows={footRows} />
      {chooser.view ?? (isOver && <GameOver recorded={recorded} onRematch={onRematch} />)}
      {!shown && chooser.dialog}
      <HoldDialog
        recorded={recorded}
        keys={keys}
        hold={shown}
        onHold={setHold}
        onResume={resume}
        leave={<EndingsDialog driver={driver} onClose={resume} />}
      />
    </>
  );
}

interface TurnInputProps extends Pick<Chooser, "onKey" | "isTyping"> {
  /** Whether two people take turns here. It is then mounted anew for each. */
  readonly isShared: boolean;
  readonly keys: GameKeys;
}

/** A late key, a held key or a second tap of one person must not move the other. */
function TurnInput({ isShared, isTyping, keys, onKey }: TurnInputProps): null {
  const { targets } = useShell().router;
  useKeys(onKey, {
    ignoresHeldKeys: isShared,
    destroys: (input) =>
      isShared && !isTyping && !(input.type === "key" && holdAskedBy(input.name, keys)),
  });
  useLayoutEffect(() => (isShared ? targets.renew() : undefined), [isShared, targets]);
  return null;
}

function promptFor(
  { driver, keys, pacer }: TurnPlay,
  { isTouched, size }: Shell,
  how?: string,
): string | undefined {
  const { names, people } = driver.recorded;
  if (driver.isOver) return verdictIn(driver.recorded);
  const offer = drawNotice(driver, keys.named.leave, isTouched);
  const seat = driver.personToAct ?? driver.awaitedSeat;
  if (offer || !seat) return offer;
  const name = printable(ofSeat(names, seat), 16, "...");
  if (!people.includes(seat)) return `Waiting for ${name}...`;
  const told = `${name} to play: ${how}.`;
  // The news shares its row, and matters more.
  const fits = isNarrow(size) || textWidth(told + (pacer.news ?? "")) + 4 <= size.width;
  return how && fits ? told : `${name} to play.`;
}

/** The time played, where a call may fall due; else which side is this one's, where that may be in doubt. */
function noteFor({ recorded: { match, connection }, playedMs }: TurnDriver): string | undefined {
  if (isTimed(match)) return clockText(playedMs / 1000);
  return connection && `You are P${connection.seat}`;
}
