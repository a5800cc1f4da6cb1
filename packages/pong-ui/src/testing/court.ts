// Reads Pong's ASCII screen, for tests of the whole app.

import type { Place, TestTerminal } from "@ballpark/ui/testing";

/** Seeds whose serves a paddle that stays put returns once, or at 80 × 24 misses three times. */
export const RETURNED = ["--seed", "16"];
export const MISSED = ["--seed", "2"];

export const HELP = "Press any key";
const FIRST_COURT_ROW = 3;

export async function closeHelp(terminal: TestTerminal): Promise<void> {
  terminal.send("x");
  await terminal.waitFor(() => !terminal.screen.text.includes(HELP));
}

export function statusOf({
  screen,
}: TestTerminal): Record<"lives" | "score" | "level" | "seconds", number> {
  const field = (pattern: RegExp): number => Number(pattern.exec(screen.text)?.[1]);
  return {
    lives: field(/Lives (\d+)/),
    score: field(/Score (\d+)/),
    level: field(/Level (\d)/),
    seconds: field(/Time (\d\d):/) * 60 + field(/Time \d\d:(\d\d)/),
  };
}

export function ballOf({ screen }: TestTerminal): Place | undefined {
  for (const [y, line] of screen.lines.entries()) {
    const x = line.search(/O(?![A-Za-z])/);
    if (x >= 0) return { x, y };
  }
  return undefined;
}

/** The rows of a paddle, which stands two blank columns from its border. */
export function paddleOf({ screen }: TestTerminal, side: "left" | "right" = "right"): number[] {
  return screen.lines.flatMap((line, y) =>
    y >= FIRST_COURT_ROW && line.at(side === "left" ? 3 : -4) === "#" ? [y] : [],
  );
}

/** The first row of the player's paddle. */
export function paddleTop(terminal: TestTerminal): number {
  return paddleOf(terminal)[0] ?? Number.NaN;
}

/** Waits until the ball has been seen to change column so often. Each takes at least one tick. */
export async function ballFlies(terminal: TestTerminal, columns: number): Promise<void> {
  let last = ballOf(terminal)?.x;
  let changes = 0;
  await terminal.waitFor(() => {
    const x = ballOf(terminal)?.x ?? last;
    if (last !== undefined && x !== last) changes++;
    last = x;
    return changes >= columns;
  });
}

/** Waits until play has gone on for a while with the paddle still, and gives its first row. */
export async function paddleRests(terminal: TestTerminal): Promise<number> {
  for (;;) {
    const top = paddleTop(terminal);
    await ballFlies(terminal, 20);
    if (paddleTop(terminal) === top) return top;
  }
}

/** The box round the game, if it is whole: a top, a rule under the status, sides and a bottom. */
export function frameOf({
  screen,
}: TestTerminal): (Place & { width: number; height: number }) | undefined {
  const y = screen.lines.findIndex((line) => line !== "");
  const lines = screen.text.trimEnd().split("\n").slice(y);
  const top = lines[0] ?? "";
  const x = top.search(/\S/);
  const isWhole = lines.every((line, row) => {
    const isRule = row === 0 || row === 2 || row === lines.length - 1;
    const pattern = isRule ? /^ *(\+-+\+|[╭├╰]─+[╮┤╯])$/ : /^ *[|│].*[|│]$/;
    return pattern.test(line) && line.length === top.length && line.search(/\S/) === x;
  });
  return isWhole ? { x, y, width: top.length - x, height: lines.length } : undefined;
}
