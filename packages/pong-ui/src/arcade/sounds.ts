import type { Sound } from "@ballpark/platform";
import type { ArcadeEvent } from "@ballpark/pong";

const SOUNDS: Readonly<Record<ArcadeEvent["type"], Sound | undefined>> = {
  serve: undefined,
  return: "hit",
  edge: "hit",
  robot: "hit",
  smash: "kick",
  wall: "wall",
  piece: "break",
  target: "bonus",
  graze: "bonus",
  multiplier: "bonus",
  "pick-up": "pick-up",
  shield: "save",
  goal: "goal",
  miss: "miss",
  hurry: "warning",
  waking: "warning",
  charge: "warning",
  clear: "stage",
  // The next stage follows a clear, and every match has a sound for its end.
  stage: undefined,
  end: undefined,
};

export function soundOf({ type }: ArcadeEvent): Sound | undefined {
  return SOUNDS[type];
}
