import { addressText, WEB_PORT } from "@ballpark/platform";
import type { Context } from "@ballpark/play";
import { httpServer, startListening } from "../node/http-server.ts";
import { pageServer } from "../node/page/serve-page.ts";

/** Serves the app to this machine's browsers, until it is stopped. */
export async function web(
  { platform }: Context,
  { port = WEB_PORT }: { port?: number },
): Promise<void> {
  const fields = { port: "--port", listen: "that loopback is up" };
  const listener = await startListening(httpServer(pageServer({ isHosted: false })), {
    host: "127.0.0.1",
    port,
    fields,
  });
  platform.printer.lines([
    `Open http://${addressText(listener.addresses[0])}/ in a browser. Ctrl+C stops serving it.`,
  ]);
  platform.exit(await new Promise((resolve) => platform.onStop(resolve)));
}
