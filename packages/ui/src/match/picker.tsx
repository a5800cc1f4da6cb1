import { textWidth } from "@ballpark/ascii-renderer";
import type { ReactElement } from "react";
import { useShell } from "../components/hooks.ts";
import { Line, Toned, useFit } from "../components/text.tsx";

interface PickerProps {
  readonly inputs: readonly string[];
  readonly picked: number;
  readonly width: number;
}

/** The inputs that have no key, in a row that scrolls to keep the picked one in view. */
export function Picker({ inputs, picked, width }: PickerProps): ReactElement {
  const { symbols } = useShell().look;
  const fit = useFit();
  const labelAt = (index: number): string =>
    ` ${fit(inputs[index] ?? "", Math.min(24, width - 6))} `;
  let [first, last] = [picked, picked];
  let room = width - 4 - textWidth(labelAt(picked));
  const takes = (index: number): boolean => {
    const size = textWidth(labelAt(index));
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
    <Line>
      <Toned tone="muted">{first > 0 ? `${symbols.backward} ` : ""}</Toned>
      {inputs.slice(first, last + 1).map((_, offset) => {
        const isPicked = first + offset === picked;
        return (
          <Toned
            key={offset}
            tone={isPicked ? "accent" : "text"}
            inverse={isPicked}
            bold={isPicked}
          >
            {labelAt(first + offset)}
          </Toned>
        );
      })}
      <Toned tone="muted">{last < inputs.length - 1 ? ` ${symbols.forward}` : ""}</Toned>
    </Line>
  );
}

/** Where a key moves the pick in a list of so many, or `undefined` if it does not move it. */
export function pickAfter(name: string, picked: number, count: number): number | undefined {
  const step = { left: -1, up: -1, right: 1, down: 1, tab: 1 }[name];
  if (step) return (picked + step + count) % count;
  const place = { home: 0, end: count - 1, pageup: picked - 10, pagedown: picked + 10 }[name];
  return place === undefined ? undefined : Math.max(0, Math.min(count - 1, place));
}
