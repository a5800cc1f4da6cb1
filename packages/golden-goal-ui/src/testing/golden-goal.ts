import { type Options, press, Run, start } from "@ballpark/cli/testing";
import { GUARD_MS } from "@ballpark/ui/testing";

/** Seeds with which the shot that `lineUpShot` prepares scores, or goes wide. */
export const SCORES = ["--seed", "1"];
export const GOES_WIDE = ["--seed", "6"];

/** Each of two people takes a moment before they play, since the other's late key is ignored. */
class TakingTurns extends Run {
  override send(text: string): void {
    this.platform.time.advance(GUARD_MS);
    super.send(text);
  }
}

/** Starts Ann against Bob in ASCII, and waits for her turn. */
export async function playGoldenGoal(args: string[] = [], options: Options = {}): Promise<Run> {
  const players = ["--p2", "human", "--name", "Ann", "--name2", "Bob"];
  const run = start(["golden-goal", "--ascii", ...players, ...args], {
    kind: TakingTurns,
    ...options,
  });
  await run.waitFor("Ann to play");
  return run;
}

/** From the kick-off, Ann dribbles to 3,1 and Bob leaves his goal. */
export async function lineUpShot(run: Run): Promise<void> {
  await press(run, "6", "Bob to play");
  await press(run, "8", "Ann to play");
}
