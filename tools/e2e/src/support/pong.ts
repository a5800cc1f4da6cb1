import { ballFlies, closeHelp, HELP } from "@ballpark/pong-ui/testing/court";
import type { Options, Session } from "../mod.ts";
import { start } from "./start.ts";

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
