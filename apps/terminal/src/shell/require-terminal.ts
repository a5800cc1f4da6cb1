import type { Size } from "./terminal.ts";

export function windowSize(): Size {
  // A serial line or a bare pseudo-terminal reports 0 by 0, and a pipe nothing.
  return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
}

/** Why full-screen play is impossible here, or `undefined` if it is possible. */
export function whyNoScreen(): string | undefined {
  if (!process.stdin.isTTY) return "input is not a terminal";
  if (!process.stdout.isTTY) return "output is not a terminal";
  return process.env.TERM === "dumb" ? "TERM is dumb" : undefined;
}

export function requireTerminal(what: string, instead = "ballpark golden-goal --plain"): void {
  const reason = whyNoScreen();
  if (!reason) return;
  throw new Error(
    `${what} needs a full terminal, but ${reason}. Run it in one, or try: ${instead}`,
  );
}
