// A goodbye goes on behind the menus, for as long as a broken line needs.

import type { OnlineGame } from "@ballpark/play/online";
import { awaitGoodbye } from "@ballpark/play/online";
import type { Shell } from "../shell.ts";

const LAST_HOSTED = "last hosted game";

/** Starts the goodbye, and keeps the program from ending before it has. */
export function leaveGame(shell: Shell, game: OnlineGame): void {
  game.leave().catch(shell.fail);
  if (game.connection.seat === 1) shell.memory.set(LAST_HOSTED, game);
  shell.finishFirst((ending) => awaitGoodbye(shell.context.platform, game, ending));
}

/** Stops waiting for the last guest to come back, as that holds the port. */
export async function freePort(shell: Shell): Promise<void> {
  const game = shell.memory.get(LAST_HOSTED) as OnlineGame | undefined;
  game?.connection.leave();
  await game?.leave();
}
