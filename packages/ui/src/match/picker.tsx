import { textWidth } from "@ballpark/ascii-renderer";
import { isNarrow } from "@ballpark/play";
import type { TurnDriver } from "@ballpark/play/match";
import { Box } from "ink";
import { type ReactElement, useState } from "react";
import { useShell } from "../components/hooks.ts";
import { Target } from "../components/target.tsx";
import { Hints, Line, useFit } from "../components/text.tsx";
import { Foot } from "./foot.tsx";
import { type GameKeys, inputHints } from "./game-keys.ts";
import type { Chooser, TurnPlay } from "./game-screens.ts";

function legalInputs({ personToAct, state, recorded }: TurnDriver): readonly string[] {
  return personToAct ? recorded.match.game.legal(state, personToAct) : [];
}

/** The inputs that a person may play now, and that have no key. */
export function listedInputs(driver: TurnDriver, { inputs }: GameKeys): string[] {
  return legalInputs(driver).filter((input) => !inputs.some((key) => key.input === input));
}

/** Plays an input by its key, or from a list in the last row. */
export function usePicker({ driver, keys }: TurnPlay): Chooser {
  const { size, isTouched } = useShell();
  const { width } = size;
  const legal = legalInputs(driver);
  const keyed = keys.inputs.filter(({ input }) => legal.includes(input));
  const listed = listedInputs(driver, keys);
  // The pick starts anew for each choice, or it would tell one person what the other chose.
  const choice = `${driver.recorded.match.steps} ${driver.personToAct}`;
  const [pick, setPick] = useState({ choice, index: 0 });
  const picked = pick.choice === choice ? pick.index : 0;
  const sharesRow = listed.length > 0 && !isNarrow(size) && !isTouched;
  const share = keyed.length > 0 ? width / 2 : width - 26;
  return {
    onKey({ name }) {
      // An arrow that is some input's key still moves the pick while that input is not legal.
      const bound = keyed.find(({ key }) => key === name);
      if (bound) return driver.act(bound.input);
      const index = listed.length > 0 ? pickAfter(name, picked, listed.length) : undefined;
      if (index !== undefined) setPick({ choice, index });
      else if (name === "enter" && listed[picked] !== undefined) driver.act(listed[picked]);
    },
    view: driver.isOver ? undefined : (
      <Foot>
        {listed.length > 0 && (
          <Picker
            inputs={listed}
            picked={picked}
            width={sharesRow ? share : width - 2}
            onPick={(index) => setPick({ choice, index })}
            onPlay={(input) => driver.act(input)}
          />
        )}
        <Hints
          showsCut
          hints={[...inputHints(keyed), ...keys.lastHints]}
          width={sharesRow ? width / 2 - 4 : width - 2}
        />
      </Foot>
    ),
  };
}

interface PickerProps {
  readonly inputs: readonly string[];
  readonly picked: number;
  readonly width: number;
  readonly onPick: (index: number) => void;
  readonly onPlay: (input: string) => void;
}

/** The inputs that have no key, in a row that scrolls to keep the picked one in view. */
function Picker({ inputs, picked, width, onPick, onPlay }: PickerProps): ReactElement {
  const { look, targetSize } = useShell();
  const fit = useFit();
  const arrowWidth = Math.max(2, targetSize.width);
  const labelAt = (index: number): string =>
    ` ${fit(inputs[index] ?? "", Math.min(24, width - 2 * arrowWidth - 2))} `;
  const widthAt = (index: number): number => Math.max(targetSize.width, textWidth(labelAt(index)));
  let [first, last] = [picked, picked];
  let room = width - 2 * arrowWidth - widthAt(picked);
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
