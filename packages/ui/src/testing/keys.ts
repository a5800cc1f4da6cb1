/** What an ordinary terminal sends. */
export const KEYS = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
  focusIn: "\x1b[I",
  focusOut: "\x1b[O",
} as const;

const PHASES = { press: 1, repeat: 2, release: 3 } as const;

/** What the kitty keyboard protocol sends for a character, or for one of the arrows in `KEYS`. */
export function kittyKey(key: string, phase: keyof typeof PHASES, { ctrl = false } = {}): string {
  const state = `${ctrl ? 5 : 1}:${PHASES[phase]}`;
  if (key.startsWith("\x1b[")) return `\x1b[1;${state}${key.slice(2)}`;
  return `\x1b[${key.codePointAt(0)};${state}u`;
}
