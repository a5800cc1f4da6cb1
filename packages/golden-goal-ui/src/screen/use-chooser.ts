import type { Seat } from "@ballpark/core";
import {
  type Action,
  legalActions,
  type Position,
  sameZone,
  ZONES,
  type Zone,
  zoneName,
  zoneNamed,
  zoneOf,
} from "@ballpark/golden-goal";
import {
  DIRECTIONS,
  directionOf,
  stepFrom,
  whyNot,
  zoneInWords,
} from "@ballpark/golden-goal-coach";
import type { KeyEvent } from "@ballpark/terminal-io";
import { useShell, useTargets } from "@ballpark/ui";
import { useState } from "react";
import { headingIn, PitchLayout } from "../pitch/pitch-layout.ts";

const KICK_KEYS = ["space", "5", "begin"];

export interface Chooser {
  readonly cursor: Zone;
  /** Who put the cursor where it is. It starts on the player's own zone, with nothing picked. */
  readonly pickedBy: "player" | "hint" | undefined;
  /** A hint, or why the last key did nothing. */
  readonly notice: string | undefined;
  readonly onKey: (key: KeyEvent) => void;
  readonly onClick: (zone: Zone) => void;
  readonly say: (notice: string | undefined) => void;
  readonly point: (action: Action, note: string) => void;
}

interface Memory extends Partial<Pick<Chooser, "notice" | "pickedBy">> {
  readonly state: unknown;
  readonly cursor: Zone;
}

/** Makes each zone a target that says what is there and what a press does, while there is an `onZone`. */
export function useZoneTargets(
  position: Position,
  people: readonly Seat[],
  onZone: ((zone: Zone) => void) | undefined,
): void {
  const layout = new PitchLayout(useShell().size, people);
  useTargets(() =>
    onZone
      ? ZONES.map((zone) => ({
          ...layout.rectOf(zone),
          label: zoneInWords(position, zone, layout.heading),
          press: () => onZone(zone),
        }))
      : [],
  );
}

/** Turns keys and clicks into a person's action. What was picked is forgotten when the state changes. */
export function useChooser(
  state: Position,
  act: (action: Action) => void,
  kickKey: string,
  people: readonly Seat[] = [state.turn],
): Chooser {
  const heading = headingIn(useShell().size, people);
  const here = zoneOf(state, state.turn);
  const [memory, remember] = useState<Memory>();
  const current: Memory = memory?.state === state ? memory : { state, cursor: here };
  const { cursor, notice, pickedBy } = current;

  const say = (text: string | undefined): void =>
    remember({ state, cursor, notice: text, pickedBy: pickedBy && "player" });
  const attempt = (action: Action): void => {
    const problem = whyNot(state, action, heading);
    if (problem) say(problem);
    else {
      // A take-back returns to this very state, and must find it clean.
      remember(undefined);
      act(action);
    }
  };
  const onKey = ({ name }: KeyEvent): void => {
    const arrow = DIRECTIONS.find((direction) => direction.name === name);
    const pad = DIRECTIONS.find(({ digit, padKey }) => name === digit || name === padKey);
    if (arrow) {
      const next = stepFrom(cursor, arrow, heading);
      const canPick = sameZone(next, here) || legalActions(state).includes(zoneName(next));
      if (canPick) remember({ state, cursor: next, pickedBy: "player" });
    } else if (pad) attempt(zoneName(stepFrom(here, pad, heading)));
    else if (name === kickKey || KICK_KEYS.includes(name)) attempt("kick");
    else if (name === "enter" && directionOf(here, cursor)) attempt(zoneName(cursor));
    else if (name === "enter") say("Pick a zone with the arrows first.");
  };
  return {
    cursor,
    pickedBy,
    notice,
    onKey,
    say,
    onClick: (zone) => attempt(sameZone(zone, here) ? "kick" : zoneName(zone)),
    point: (action, note) =>
      remember({
        state,
        cursor: action === "kick" ? here : zoneNamed(action),
        notice: note,
        pickedBy: "hint",
      }),
  };
}
