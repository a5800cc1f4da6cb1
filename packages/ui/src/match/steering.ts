// The ways to steer: the player's choice, and what the terminal allows.
import type { Rect } from "@ballpark/ascii-renderer";
import { type GameEntry, isNarrow, isUpright, keyLabel } from "@ballpark/play";
import { type Scheme, schemeFor } from "@ballpark/play/match";
import type { Steering } from "@ballpark/plugin";
import type { Shell } from "../shell.ts";
import { NARROWEST, SMALLEST } from "../window.ts";
import type { GameKeys } from "./game-keys.ts";

const SCHEME_HELP: Readonly<Record<Scheme, string>> = {
  hold: "Hold a key to move; let go to stop.",
  glide: "Tap to glide a little, hold to keep moving.",
  latch: "Tap to move; the opposite key stops it.",
};

const TURNED: Readonly<Record<string, string>> = { up: "left", down: "right", w: "a", s: "d" };

/** The window, less room for a thumb behind what it steers: under an upright picture, and beside any other. */
export function roomToPlay(
  { size, isTouched, targetSize: thumb }: Shell,
  { steering, size: picture }: GameEntry,
): Rect {
  const { width, height } = size;
  if (!isTouched || !steering) return { x: 0, y: 0, width, height };
  if (isUpright(size) || isNarrow(size))
    return { x: 0, y: 0, width, height: Math.max(NARROWEST.height, height - thumb.height) };
  const least = Math.min(width, Math.max(SMALLEST.width, picture?.width ?? 0));
  const x = Math.min(thumb.width, Math.floor((width - least) / 2));
  return { x, y: 0, width: width - 2 * x, height };
}

/** The keys turn with the picture, where the keys that they would become are free. */
export function turnedKeys(shell: Shell, entry: GameEntry, keys: GameKeys): GameKeys {
  const { steering } = entry;
  const { look } = shell;
  if (!steering?.isUpright?.({ size: roomToPlay(shell, entry), look })) return keys;
  const taken = Object.values(keys.named);
  const labels = { ...keys.labels };
  const inputs = keys.inputs.map((each) => {
    const key = TURNED[each.key];
    if (!key || taken.includes(key) || !steering.inputs.includes(each.input)) return each;
    const label = keyLabel(key, look);
    for (const name in labels) if (keys.named[name] === each.key) labels[name] = label;
    return { ...each, key, label };
  });
  return { ...keys, inputs, labels, isUpright: true };
}

/** The setting that comes after the one in force. */
export function nextControls({ settings: { controls }, hasMouse }: Shell): string {
  if (controls === "latch") return hasMouse ? "mouse" : "hold";
  return controls === "mouse" && hasMouse ? "hold" : "latch";
}

export function steeringScheme({ settings, hasKeyReleases }: Shell, people: number): Scheme {
  return settings.controls === "latch" ? "latch" : schemeFor(hasKeyReleases, people);
}

/** A game with no key to change the way to steer always follows the mouse. */
export function steersByPointer({ settings, hasMouse, isTouched }: Shell, keys: GameKeys): boolean {
  return isTouched || (hasMouse && (settings.controls === "mouse" || !keys.named.controls));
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
      `Drag ${keys.isUpright ? "sideways" : inputs.join(" and ")}: the ${name} follows.`,
      people > 1 ? "Each player has half the screen." : "Anywhere on the screen will do.",
    ];
  return [
    SCHEME_HELP[steeringScheme(shell, people)],
    steersByPointer(shell, keys)
      ? `Or point: ${people > 1 ? "Player 1's" : "the"} ${name} follows the mouse.`
      : `${isSpaceFree ? "Space also pauses, and " : ""}Esc also leaves.`,
  ];
}
