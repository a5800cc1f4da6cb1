// The ways to steer: the player's choice, and what the terminal allows.
import { type Scheme, schemeFor } from "@ballpark/play/match";
import type { Steering } from "@ballpark/plugin";
import type { Shell } from "../shell.ts";
import type { GameKeys } from "./game-keys.ts";

const SCHEME_HELP: Readonly<Record<Scheme, string>> = {
  hold: "Hold a key to move; let go to stop.",
  glide: "Tap to glide a little, hold to keep moving.",
  latch: "Tap to move; the opposite key stops it.",
};

/** The setting that comes after the one in force. */
export function nextControls({ settings: { controls }, hasMouse }: Shell): string {
  if (controls === "latch") return hasMouse ? "mouse" : "hold";
  return controls === "mouse" && hasMouse ? "hold" : "latch";
}

export function steeringScheme({ settings, hasKeyReleases }: Shell, people: number): Scheme {
  return settings.controls === "latch" ? "latch" : schemeFor(hasKeyReleases, people);
}

export function steersByPointer({ settings, hasMouse, isTouched }: Shell): boolean {
  return isTouched || (hasMouse && settings.controls === "mouse");
}

export function steeringHelp(
  shell: Shell,
  { name, inputs }: Steering,
  people: number,
  keys: GameKeys,
): string[] {
  const isSpaceFree = keys.inputs.every(({ key }) => key !== "space");
  if (shell.isTouched)
    return [
      `Drag ${inputs.join(" and ")}: the ${name} follows.`,
      people > 1 ? "Each player has half the screen." : "Anywhere on the screen will do.",
    ];
  return [
    SCHEME_HELP[steeringScheme(shell, people)],
    steersByPointer(shell)
      ? `Or point: ${people > 1 ? "Player 1's" : "the"} ${name} follows the mouse.`
      : `${isSpaceFree ? "Space also pauses, and " : ""}Esc also leaves.`,
  ];
}
