import { textWidth } from "@ballpark/ascii-renderer";
import { isNarrow } from "@ballpark/play";
import type { KeyEvent } from "@ballpark/terminal-io";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { UnwrittenKeys } from "../components/buttons.tsx";
import { useShell } from "../components/hooks.ts";
import { Target } from "../components/target.tsx";
import { type Hint, Hints, Line, useFit } from "../components/text.tsx";
import { useCursor } from "./cursor.ts";
import { Foot } from "./foot.tsx";
import { holdAskedBy, inputHints } from "./game-keys.ts";
import type { Chooser, TurnPlay } from "./game-screens.ts";
import { inputNamed, typedAfter } from "./typed-name.ts";

/** What lasts for one choice only, or it would tell one person what the other chose. */
interface Choice {
  readonly id: string;
  /** The pick in the list, while the cursor is there. */
  readonly index?: number | undefined;
  readonly typed?: string;
  /** Whether the player has put the cursor where it is during this choice. */
  readonly isMoved?: boolean;
  readonly notice?: string;
}

/** Plays an input by its key, its target or its name, or from a list in the last row. */
export function usePicker({ driver, keys, useTargets }: TurnPlay): Chooser {
  const { size, isTouched, targetSize } = useShell();
  const fit = useFit();
  const { personToAct: seat, state, recorded } = driver;
  const legal = seat ? recorded.match.game.legal(state, seat) : [];
  const targets = useTargets();
  const [playable, placed] = [new Set(legal), new Set(targets.map(({ input }) => input))];
  const keyed = keys.inputs.filter(({ input }) => playable.has(input));
  const listed = legal.filter(
    (input) => !placed.has(input) && !keyed.some((key) => key.input === input),
  );
  const home = targets.find(({ input }) => playable.has(input));

  const id = `${recorded.match.steps} ${seat}`;
  const [last, setChoice] = useState<Choice>({ id });
  const choice = last.id === id ? last : { id };
  const { index = home ? undefined : 0, typed = "", isMoved } = choice;
  const play = (input: string): void => {
    cursor.pick(input);
    if (playable.has(input)) {
      setChoice({ id });
      driver.act(input);
    } else setChoice({ id, isMoved: true, notice: `${fit(input, 16)} cannot be played now.` });
  };
  const cursor = useCursor({
    seat,
    targets: targets.map((target) => {
      const { input, label = playable.has(input) ? `Play ${input}` : input } = target;
      return { ...target, label: fit(label, 80) };
    }),
    home,
    onMove: () => setChoice({ id, isMoved: true }),
    onPress({ input, width, height }, isAimed) {
      // A finger may miss what is smaller than itself, so its first tap only picks.
      const isSmall = width < targetSize.width || height < targetSize.height;
      const isSure = !isAimed || !isSmall || (isMoved && input === picked);
      if (isSure) play(input);
      else setChoice({ id, isMoved: true });
    },
  });
  // A finger has no use for a cursor that it has not placed.
  const onPicture = isTouched && !isMoved ? undefined : cursor.at?.input;
  const picked = index === undefined ? onPicture : listed[index];

  const names = [...new Set([...legal, ...placed])];
  const match = (text: string): string | undefined => inputNamed(text, names);
  const onTyping = (key: KeyEvent): boolean => {
    const isInput = keyed.some((each) => each.key === key.name);
    const job = isInput ? "input" : holdAskedBy(key.name, keys) && "hold";
    const text = typedAfter(typed, key, job, { all: names, ofTargets: [...placed] });
    if (text === undefined) {
      if (job === "hold") setChoice({ ...choice, typed: "" });
      return false;
    }
    const input = text ? match(text) : undefined;
    if (input !== undefined) cursor.pick(input);
    const place = input === undefined ? (index ?? -1) : listed.indexOf(input);
    setChoice({ id, typed: text, isMoved: true, index: place < 0 ? undefined : place });
    return true;
  };

  const onKey = ({ name }: KeyEvent): void => {
    // An arrow that is some input's key still moves the pick while that input is not legal.
    const bound = keyed.find(({ key }) => key === name);
    if (bound) play(bound.input);
    else if (name === "enter") {
      const input = typed ? match(typed) : picked;
      if (input !== undefined) play(input);
    } else if (index === undefined) {
      const leavesPicture = !cursor.move(name) && ["down", "tab"].includes(name);
      if (leavesPicture && listed.length > 0) setChoice({ id, index: 0 });
    } else if (home && (name === "up" || (name === "tab" && index === listed.length - 1))) {
      setChoice({ id, isMoved: true });
    } else if (listed.length > 0) {
      const next = pickAfter(name, index, listed.length);
      if (next !== undefined) setChoice({ id, index: next });
    }
  };

  const noticeOnTyping = (): string => {
    const hold = holdAskedBy(typed, keys);
    const remark = match(typed) ? hold && `${typed} again: ${hold}` : "no such input";
    return `Typed ${fit(typed, 12)}_${remark ? `  (${remark})` : ""}`;
  };
  const isArmed = isTouched && picked !== undefined && index === undefined && playable.has(picked);
  const notice = typed
    ? noticeOnTyping()
    : (choice.notice ?? (isArmed ? `Tap ${fit(picked, 16)} again to play it.` : undefined));
  const { width } = size;
  const sharesRow = listed.length > 0 && !isNarrow(size) && !isTouched;
  const share = keyed.length > 0 || notice ? width / 2 : width - 26;
  const confirming: Hint[] = isArmed ? [["Enter", "confirm"]] : [];
  const hints = [...inputHints(keyed), ...confirming, ...keys.lastHints];
  const byKeys = home ? "pick or type, then Enter" : "pick, then Enter";
  return {
    onKey,
    onTyping,
    isTyping: typed !== "",
    picked,
    how: home || listed.length > 0 ? (isTouched ? "tap one" : byKeys) : undefined,
    view: driver.isOver ? undefined : (
      <Foot>
        {listed.length > 0 && (
          <Picker
            inputs={listed}
            picked={index}
            width={sharesRow ? share : width - 2}
            onPick={(index) => setChoice({ id, index })}
            onPlay={play}
          />
        )}
        {notice ? (
          <>
            <Line tone="accent">{notice}</Line>
            <UnwrittenKeys hints={hints} />
          </>
        ) : (
          <Hints showsCut hints={hints} width={sharesRow ? width / 2 - 4 : width - 2} />
        )}
      </Foot>
    ),
  };
}

interface PickerProps {
  readonly inputs: readonly string[];
  readonly picked: number | undefined;
  readonly width: number;
  readonly onPick: (index: number) => void;
  readonly onPlay: (input: string) => void;
}

/** The inputs that have neither key nor target, in a row that scrolls to keep the picked one in view. */
function Picker({ inputs, picked, width, onPick, onPlay }: PickerProps): ReactElement {
  const { look, targetSize } = useShell();
  const fit = useFit();
  const arrowWidth = Math.max(2, targetSize.width);
  const labelAt = (index: number): string =>
    ` ${fit(inputs[index] ?? "", Math.min(24, width - 2 * arrowWidth - 2))} `;
  const widthAt = (index: number): number => Math.max(targetSize.width, textWidth(labelAt(index)));
  let [first, last] = [picked ?? 0, picked ?? 0];
  let room = width - 2 * arrowWidth - widthAt(first);
  const takes = (index: number): boolean => {
    const size = widthAt(index);
    const fits = index >= 0 && index < inputs.length && size <= room;
    if (fits) room -= size;
    return fits;
  };
  for (let shown = 0; shown !== last - first + 1; ) {
    shown = last - first + 1;
    if (takes(last + 1)) last++;
    if (takes(first - 1)) first--;
  }
  return (
    <Box>
      {first > 0 && (
        <Target label="Earlier inputs" press={() => onPick(first - 1)}>
          <Line tone="muted">{look.symbols.backward} </Line>
        </Target>
      )}
      {inputs.slice(first, last + 1).map((input, offset) => {
        const isPicked = first + offset === picked;
        return (
          <Target key={input} label={`Play ${fit(input, 40)}`} press={() => onPlay(input)}>
            <Line tone={isPicked ? "accent" : "text"} inverse={isPicked} bold={isPicked}>
              {labelAt(first + offset)}
            </Line>
          </Target>
        );
      })}
      {last < inputs.length - 1 && (
        <Target label="More inputs" press={() => onPick(last + 1)}>
          <Line tone="muted"> {look.symbols.forward}</Line>
        </Target>
      )}
    </Box>
  );
}

/** Where a key moves the pick in a list of so many, or `undefined` if it does not move it. */
function pickAfter(name: string, picked: number, count: number): number | undefined {
  const step = { left: -1, up: -1, right: 1, down: 1, tab: 1 }[name];
  if (step) return (picked + step + count) % count;
  const place = { home: 0, end: count - 1, pageup: picked - 10, pagedown: picked + 10 }[name];
  return place === undefined ? undefined : Math.max(0, Math.min(count - 1, place));
}
