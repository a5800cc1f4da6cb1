import type { Seat } from "@ballpark/core";
import { type Position, ZONES, type Zone } from "@ballpark/golden-goal";
import { zoneInWords } from "@ballpark/golden-goal-coach";
import { useShell, useTargets } from "@ballpark/ui";
import { PitchLayout } from "./pitch-layout.ts";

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
