import { type Options, press, type Run, start } from "@ballpark/cli/testing";

/** Seeds with which the shot that `lineUpShot` prepares scores, or goes wide. */
export const SCORES = ["--seed", "1"];
export const GOES_WIDE = ["--seed", "6"];

/** Starts Ann against Bob in ASCII, and waits for her turn. */
export async function playGoldenGoal(args: string[] = [], options: Options = {}): Promise<Run> {
  const players = ["--p2", "human", "--name", "Ann", "--name2", "Bob"];
  const run = start(["golden-goal", "--ascii", ...players, ...args], options);
  await run.waitFor("Ann to play");
  return run;
}

/** From the kick-off, Ann dribbles to 3,1 and Bob leaves his goal. */
export async function lineUpShot(run: Run): Promise<void> {
  await press(run, "6", "Bob to play");
  await press(run, "8", "Ann to play");
}
