// Plays Pong and reads its ASCII screen.
import type { Options, Place, Session } from "../mod.ts";
import { press, start } from "./start.ts";

/** Seeds whose serves a paddle that stays put returns once, or at 80 × 24 misses three times. */
export const RETURNED = ["--seed", "16"];
export const MISSED = ["--seed", "2"];

export const HELP = "Press any key";
const FIRST_COURT_ROW = 3;

/** Starts a game in ASCII, and waits for its help. */
export async function openPong(args: string[] = [], options: Options = {}): Promise<Session> {
  const session = start(["pong", "--ascii", ...args], options);
  await session.waitFor(HELP);
  return session;
}

/** Starts a game in ASCII, and waits for the ball to fly. */
export async function playPong(args: string[] = [], options: Options = {}): Promise<Session> {
  const session = await openPong(args, options);
  await closeHelp(session);
  await ballFlies(session, 2);
  return session;
}

export async function closeHelp(session: Session): Promise<void> {
  session.send("x");
  await session.waitFor(() => !session.screen.text.includes(HELP));
}

export async function pause(session: Session): Promise<void> {
  await press(session, "p", "Paused");
}

export function statusOf({
  screen,
}: Session): Record<"lives" | "score" | "level" | "seconds", number> {
  const field = (pattern: RegExp): number => Number(pattern.exec(screen.text)?.[1]);
  return {
    lives: field(/Lives (\d+)/),
    score: field(/Score (\d+)/),
    level: field(/Level (\d)/),
    seconds: field(/Time (\d\d):/) * 60 + field(/Time \d\d:(\d\d)/),
  };
}

export function ballOf({ screen }: Session): Place | undefined {
  for (const [y, line] of screen.lines.entries()) {
    const x = line.search(/O(?![A-Za-z])/);
    if (x >= 0) return { x, y };
  }
  return undefined;
}

/** The rows of a paddle, which stands two blank columns from its border. */
export function paddleOf({ screen }: Session, side: "left" | "right" = "right"): number[] {
  return screen.lines.flatMap((line, y) =>
    y >= FIRST_COURT_ROW && line.at(side === "left" ? 3 : -4) === "#" ? [y] : [],
  );
}

/** The first row of the player's paddle. */
export function paddleTop(session: Session): number {
  return paddleOf(session)[0] ?? Number.NaN;
}

/** Waits until the ball has been seen to change column so often. Each takes at least one tick. */
export async function ballFlies(session: Session, columns: number): Promise<void> {
  let last = ballOf(session)?.x;
  let changes = 0;
  await session.waitFor(() => {
    const x = ballOf(session)?.x ?? last;
    if (last !== undefined && x !== last) changes++;
    last = x;
    return changes >= columns;
  });
}

/** Waits until play has gone on for a while with the paddle still, and gives its first row. */
export async function paddleRests(session: Session): Promise<number> {
  for (;;) {
    const top = paddleTop(session);
    await ballFlies(session, 20);
    if (paddleTop(session) === top) return top;
  }
}

/** A list that grows by what `read` sees in each frame from now on. */
export function record<T>(session: Session, read: () => T): T[] {
  const seen: T[] = [];
  session.watch(() => seen.push(read()));
  return seen;
}

/** The box round the game, if it is whole: a top, a rule under the status, sides and a bottom. */
export function frameOf({
  screen,
}: Session): (Place & { width: number; height: number }) | undefined {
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
