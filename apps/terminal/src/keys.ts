// The keys that a player may rebind.
import type { Look } from "./look/look.ts";

/** For each thing that a key does: its default, the game it belongs to, and its name on screen. */
export const BINDINGS = {
  up: { key: "up", game: "pong", label: "Paddle up" },
  down: { key: "down", game: "pong", label: "Paddle down" },
  leftUp: { key: "w", game: "pong", label: "Left paddle up" },
  leftDown: { key: "s", game: "pong", label: "Left paddle down" },
  level: { key: "l", game: "pong", label: "Next level" },
  controls: { key: "c", game: "pong", label: "Next way to steer" },
  kick: { key: "k", game: "golden-goal", label: "Kick" },
  coach: { key: "c", game: "golden-goal", label: "Coach" },
  hint: { key: "?", game: "golden-goal", label: "Hint" },
  undo: { key: "u", game: "golden-goal", label: "Take back" },
  help: { key: "h", game: "both", label: "Help" },
  pause: { key: "p", game: "both", label: "Pause" },
  leave: { key: "q", game: "both", label: "Leave" },
} as const;

export type Binding = keyof typeof BINDINGS;
export type Keys = Readonly<Record<Binding, string>>;

export const BINDING_NAMES = Object.keys(BINDINGS) as Binding[];
export const DEFAULT_KEYS = Object.fromEntries(
  BINDING_NAMES.map((name) => [name, BINDINGS[name].key]),
) as Keys;

const PITCH_KEYS = [
  "up",
  "down",
  "left",
  "right",
  "home",
  "end",
  "pageup",
  "pagedown",
  "enter",
  "space",
];
const REPLAY_KEYS = [..."te0,.+=-"];
const NAMED_KEYS = [...PITCH_KEYS, "tab", "backspace", "insert", "delete"];

/** Why a key cannot have a binding at all, or `undefined` if it can. */
export function whyUnbindable(binding: Binding, key: string): string | undefined {
  if (!NAMED_KEYS.includes(key) && !/^[^\s\p{C}]$/u.test(key)) {
    return `a key is one character, or one of ${NAMED_KEYS.join(", ")}`;
  }
  if (BINDINGS[binding].game === "both" && REPLAY_KEYS.includes(key))
    return `replays have a fixed use for ${key}`;
  if (BINDINGS[binding].game === "pong" && key === "space") return "Pong has a fixed use for space";
  const isTaken = PITCH_KEYS.includes(key) || /^[1-9rv]$/.test(key);
  const isAllowed = BINDINGS[binding].game === "pong" || (binding === "kick" && key === "space");
  return isTaken && !isAllowed ? `Golden Goal has a fixed use for ${key}` : undefined;
}

/** The other bindings that have the same key in the same game. */
export function clashesOf(keys: Keys, binding: Binding): Binding[] {
  const { game } = BINDINGS[binding];
  return BINDING_NAMES.filter((other) => {
    const sharesGame = [game, "both"].includes(BINDINGS[other].game) || game === "both";
    return other !== binding && sharesGame && keys[other] === keys[binding];
  });
}

/** A key as it is written on screen. */
export function keyLabel(key: string, { symbols }: Look): string {
  if (key === "up" || key === "down" || key === "left" || key === "right") return symbols[key];
  return [...key].length > 1 ? key.charAt(0).toUpperCase() + key.slice(1) : key;
}
