import { type Meeting, meet, type Options, type Run, start } from "@ballpark/cli/testing";
import { ballFlies, closeHelp, HELP } from "./court.ts";

/** Starts a game in ASCII, and waits for its help. */
export async function openPong(args: string[] = [], options: Options = {}): Promise<Run> {
  const run = start(["pong", "--ascii", ...args], options);
  await run.waitFor(HELP);
  return run;
}

/** Starts a game in ASCII, and waits for the ball to fly. */
export async function playPong(args: string[] = [], options: Options = {}): Promise<Run> {
  const run = await openPong(args, options);
  await closeHelp(run);
  await ballFlies(run, 2);
  return run;
}

export async function meetForPong(flags: string, meeting: Meeting = {}) {
  const friends = await meet(`pong ${flags}`, meeting);
  await Promise.all(friends.both.map(closeHelp));
  return friends;
}
