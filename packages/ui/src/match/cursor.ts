// The cursor on a picture's targets. It is no part of the state.
import type { Rect } from "@ballpark/ascii-renderer";
import type { Seat } from "@ballpark/core";
import type { InputTarget } from "@ballpark/plugin/host";
import { useState } from "react";
import { useTargets } from "../components/target.tsx";

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

interface CursorOptions {
  /** Each has a cursor of their own, so that it tells the other nothing. */
  readonly seat: Seat | undefined;
  /** In cells of the window. There are none while nobody is to choose. */
  readonly targets: readonly InputTarget[];
  /** Those that the arrows and the pointer can pick; all by default. */
  readonly reached?: readonly InputTarget[];
  /** Where it is until it has been moved. */
  readonly home: InputTarget | undefined;
  /** Sends it home. */
  readonly isHome?: boolean;
  /** The arrows or the pointer have moved it. */
  onMove(): void;
  /** `isAimed` tells a click or a tap from a screen reader's press, which cannot miss. */
  onPress(target: InputTarget, isAimed: boolean): void;
}

export interface Cursor {
  readonly at: InputTarget | undefined;
  /** Puts it on an input's target, if there is one. */
  pick(input: string): void;
  /** Returns whether the key was an arrow that moved it. */
  move(key: string): boolean;
}

/** Makes the targets pressable, and keeps a cursor on one of them. */
export function useCursor(options: CursorOptions): Cursor {
  const { seat = 1, targets, reached = targets, home, isHome, onMove, onPress } = options;
  const [places, setPlaces] = useState<Partial<Record<Seat, InputTarget>>>({});
  const place = isHome ? undefined : places[seat];
  // A target may have moved since, or gone, as a card that was played has.
  const from = place ?? home;
  const at = from && (nearest(from, named(from.input)) ?? nearest(from, reached));

  function named(input: string): InputTarget[] {
    return reached.filter((target) => target.input === input);
  }
  function put(target: InputTarget | undefined): void {
    if (target) setPlaces({ ...places, [seat]: target });
  }
  function moveTo(target: InputTarget): void {
    if (!reached.includes(target) || (place && target === at)) return;
    put(target);
    onMove();
  }
  useTargets(() =>
    targets.map((target) => ({
      ...target,
      label: target.label ?? target.input,
      hover: () => moveTo(target),
      press(_, isAimed) {
        onPress(target, isAimed);
        if (reached.includes(target)) put(target);
      },
    })),
  );
  return {
    at,
    pick: (input) => put(at?.input === input ? at : named(input)[0]),
    move(key) {
      const next = at && nextTo(at, key, reached);
      if (next) moveTo(next);
      return next !== undefined;
    },
  };
}

/** The nearest that way in the same row or column, over any holes. Failing that, the nearest that way. */
function nextTo<T extends Rect>(from: Rect, arrow: string, targets: readonly T[]): T | undefined {
  const [dx, dy] = ARROWS[arrow] ?? [0, 0];
  const ahead = targets.filter((target) => {
    const [x, y] = offset(from, target);
    return x * dx + y * dy > 0;
  });
  const sharesRows = ({ y, height }: Rect): boolean =>
    y < from.y + from.height && from.y < y + height;
  const sharesColumns = ({ x, width }: Rect): boolean =>
    x < from.x + from.width && from.x < x + width;
  const [isInLine, isAbreast] = dx ? [sharesRows, sharesColumns] : [sharesColumns, sharesRows];
  const clear = ahead.filter((target) => !isAbreast(target));
  return nearest(from, ahead.filter(isInLine)) ?? nearest(from, clear);
}

function nearest<T extends Rect>(from: Rect, targets: readonly T[]): T | undefined {
  const distance = (target: Rect): number => Math.hypot(...offset(from, target));
  return targets.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** From middle to middle, as the eye sees it: a cell is twice as high as it is wide. */
function offset(from: Rect, to: Rect): [x: number, y: number] {
  return [
    to.x - from.x + (to.width - from.width) / 2,
    2 * (to.y - from.y) + to.height - from.height,
  ];
}
