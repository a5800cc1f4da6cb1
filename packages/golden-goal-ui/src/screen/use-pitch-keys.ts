import { type Action, legalActions, type Position, zoneName, zoneOf } from "@ballpark/golden-goal";
import { DIRECTIONS, type Heading, stepFrom, whyNot } from "@ballpark/golden-goal-coach";
import type { InputTarget } from "@ballpark/plugin/host";
import type { KeyEvent } from "@ballpark/terminal-io";
import { useCursor } from "@ballpark/ui";
import { useState } from "react";

const KICK_KEYS = ["space", "5", "begin"];

interface PitchOptions {
  readonly state: Position;
  readonly targets: readonly InputTarget[];
  readonly heading: Heading;
  readonly kickKey: string;
  act(action: Action): void;
}

export interface PitchKeys {
  /** Nothing at first. The player's own zone is the kick. */
  readonly picked: Action | undefined;
  readonly pickedBy: "player" | "hint" | undefined;
  /** A hint, or why the last key did nothing. */
  readonly notice: string | undefined;
  readonly onKey: (key: KeyEvent) => void;
  readonly say: (notice: string | undefined) => void;
  readonly point: (action: Action, note: string) => void;
}

interface Memory extends Partial<Pick<PitchKeys, "notice" | "pickedBy">> {
  readonly state: Position;
}

/** Adds the number pad, the kick and the reasons for a refusal to the cursor, which starts each action at the player. */
export function usePitchKeys({ state, targets, heading, kickKey, act }: PitchOptions): PitchKeys {
  const [memory, remember] = useState<Memory>();
  const { notice, pickedBy }: Memory = memory?.state === state ? memory : { state };
  const say = (text: string | undefined): void =>
    remember({ state, notice: text, pickedBy: pickedBy && "player" });
  const attempt = (action: Action): void => {
    const problem = whyNot(state, action, heading);
    if (problem) say(problem);
    else {
      // A take-back returns to this very state, and must find it clean.
      remember(undefined);
      act(action);
    }
  };
  const inReach: readonly string[] = ["kick", ...legalActions(state)];
  const cursor = useCursor({
    seat: state.turn,
    targets,
    reached: targets.filter(({ input }) => inReach.includes(input)),
    home: targets.find(({ input }) => input === "kick"),
    isHome: !pickedBy,
    onMove: () => remember({ state, pickedBy: "player" }),
    onPress: ({ input }) => attempt(input as Action),
  });
  const picked = pickedBy && (cursor.at?.input as Action | undefined);
  return {
    picked,
    pickedBy,
    notice,
    say,
    onKey({ name }) {
      const pad = DIRECTIONS.find(({ digit, padKey }) => name === digit || name === padKey);
      if (pad) attempt(zoneName(stepFrom(zoneOf(state, state.turn), pad, heading)));
      else if (name === kickKey || KICK_KEYS.includes(name)) attempt("kick");
      else if (name !== "enter") cursor.move(name);
      else if (picked && picked !== "kick") attempt(picked);
      else say("Pick a zone with the arrows first.");
    },
    point(action, note) {
      cursor.pick(action);
      remember({ state, notice: note, pickedBy: "hint" });
    },
  };
}
