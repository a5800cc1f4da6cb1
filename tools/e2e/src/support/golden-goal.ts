import { GUARD_MS } from "@ballpark/ui/testing";
import type { Options, Session } from "../mod.ts";
import { press, start } from "./start.ts";

/** A seed with which the shot that `lineUpShot` prepares scores. */
export const SCORES = ["--seed", "1"];

/** Starts Ann against Bob in ASCII, and waits for her turn. */
export async function playGoldenGoal(args: string[] = [], options: Options = {}): Promise<Session> {
  const players = ["--p2", "human", "--name", "Ann", "--name2", "Bob"];
  const session = start(["golden-goal", "--ascii", ...players, ...args], options);
  await session.waitFor("Ann to play");
  return session;
}

/** From the kick-off, Ann dribbles to 3,1 and Bob leaves his goal. */
export async function lineUpShot(session: Session): Promise<void> {
  await press(session, "6", "Bob to play");
  await session.pass(GUARD_MS);
  await press(session, "8", "Ann to play");
  await session.pass(GUARD_MS);
}
