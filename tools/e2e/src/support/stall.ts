import { parseReplay } from "@ballpark/core";
import type { Session } from "../mod.ts";
import type { Home } from "./home.ts";

const CTRL_L = "\x0c";
const TICKS_A_SECOND = 60;

/**
 * Stalls the link of a game of Pong, until its replay is so many seconds long. Meanwhile it keeps
 * asking for the whole window, which fills every buffer on the way. Gives a function that goes on.
 */
export async function clog(session: Session, home: Home, seconds: number): Promise<() => void> {
  const goOn = session.stall();
  await session.waitFor(() => {
    session.send(CTRL_L);
    const { latest } = home;
    return latest !== "" && parseReplay(latest).moves.length >= seconds * TICKS_A_SECOND;
  });
  return goOn;
}
