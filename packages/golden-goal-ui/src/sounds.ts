import type { Seat } from "@ballpark/core";
import type { GoldenGoalEvent } from "@ballpark/golden-goal";
import type { Sound } from "@ballpark/platform";

const SOUNDS: Readonly<Partial<Record<GoldenGoalEvent["type"], Sound>>> = {
  collect: "pick-up",
  tackle: "hit",
  handover: "hit",
  intercept: "hit",
  loose: "wall",
  save: "save",
  "shot-clock": "warning",
  "extra-time": "stage",
};

/** For an action, it is the sound of its outcome. */
export function soundOf(event: GoldenGoalEvent, own: Seat | undefined): Sound | undefined {
  if (event.type === "goal") return own === undefined || own === event.seat ? "goal" : "miss";
  return SOUNDS[event.type];
}
