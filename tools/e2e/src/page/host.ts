import { Home } from "../support/home.ts";
import { hostCall, portIn } from "../support/online.ts";
import { Line } from "../support/sockets.ts";

/** Ann hosts in a terminal, behind a slow line that a test can cut. */
export async function host(game: string) {
  const home = new Home();
  const ann = home.start(`${hostCall(game)} --watch-code look --ascii`.split(" "));
  const port = await ann.waitFor(() => portIn(ann.screen.text));
  const line = await Line.to(port, 40);
  /** The link on Ann's screen, by another way to her port. */
  const link = (purpose: string, place = `http://desk.lan:${line.port}`): string =>
    place + new RegExp(`http://127.0.0.1:${port}(/#${purpose}=\\S+)`).exec(shown)?.[1];
  const shown = ann.screen.text;
  return { ann, home, line, port, link };
}
