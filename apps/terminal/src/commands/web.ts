import { addressText, WEB_PORT } from "@ballpark/platform";
import type { Context, GameEntry } from "@ballpark/play";
import { httpServer, startListening } from "../node/http-server.ts";
import { packGame } from "../node/page/packed-game.ts";
import { pageServer } from "../node/page/serve-page.ts";
import { wholePage } from "../node/page/whole-page.ts";

/** Serves the app to this machine's browsers, until it is stopped. */
export async function web(
  { platform, library }: Context,
  { port = WEB_PORT, game }: { port?: number; game?: string },
): Promise<void> {
  const page = game === undefined ? undefined : await pageOf(await library.open(game));
  const fields = { port: "--port", listen: "that loopback is up" };
  const listener = await startListening(httpServer(pageServer(page ? () => page : undefined)), {
    host: "127.0.0.1",
    port,
    fields,
  });
  platform.printer.lines([
    `Open http://${addressText(listener.addresses[0])}/ in a browser. Ctrl+C stops serving it.`,
  ]);
  platform.exit(await new Promise((resolve) => platform.onStop(resolve)));
}

/** What `games export` would write. A built-in game is in the usual page. */
async function pageOf({ title, game, path }: GameEntry): Promise<string | undefined> {
  return path && wholePage({ title, game: (await packGame(game.id, path)).game });
}
