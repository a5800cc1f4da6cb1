import type { ExitCause, Platform } from "@ballpark/platform";
import type { OnlineGame } from "./online-game.ts";
import { peerName } from "./online-game.ts";

/** A wait that is shorter needs no explaining. */
const QUIET_MS = 1000;
/** After `kill` or a closed terminal, nobody is there to stop the wait. */
const UNATTENDED_MS = 2000;

/**
 * Leaves a game, and holds up the program's `ending` until the other side has the same replay.
 * It takes over the signals and may print, so no screen may be up.
 */
export async function awaitGoodbye(
  platform: Platform,
  game: OnlineGame,
  ending: ExitCause = {},
): Promise<void> {
  const { time, printer } = platform;
  const notice = `Waiting up to a minute for ${peerName(game.connection)} to confirm the result. Ctrl+C stops waiting.`;
  const timers = [time.after(QUIET_MS, () => printer.warn(notice))];
  const exitSoon = (why: ExitCause): void => {
    timers.push(time.after(UNATTENDED_MS, () => platform.exit(why)));
  };
  if (isUnattended(ending)) exitSoon(ending);
  platform.onStop((why) => (isUnattended(why) ? exitSoon(why) : platform.exit(why)));
  const leaving = game.leave();
  // The other side may be away for good, and a verdict stands without it.
  if (game.connection.verdict) game.connection.leave();
  await leaving;
  for (const cancel of timers) cancel();
}

function isUnattended({ signal }: ExitCause): boolean {
  return signal !== undefined && signal !== "SIGINT";
}
