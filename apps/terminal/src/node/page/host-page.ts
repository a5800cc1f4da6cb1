// The page as a host serves it. A plug-in's code goes only to a caller that has one of the host's codes.
import type { IncomingMessage, RequestListener } from "node:http";
import type { HostedGame, HostedPage } from "@ballpark/platform";
import { isOwnPage } from "./own-page.ts";
import { packGame, withGame } from "./packed-game.ts";
import { pageServer } from "./serve-page.ts";

/** Room for the longest code, all in escapes. */
const MAX_BODY = 4096;
const STATUS = { code: 422, "slow-down": 429 } as const;

/** Throws the cause if the game cannot run in a page. It is packed now, so no later save reaches a friend. */
export async function hostPage({ url, game }: HostedPage): Promise<RequestListener> {
  // So marked, the page asks for the code if its link has none.
  const marked = (html: string): string => html.replace("<html", "<html data-hosted");
  if (!game) return pageServer(marked);
  const json = JSON.stringify((await packGame(game.id, game.path)).game);
  return pageServer((html) => withGame(marked(html), null), {
    json,
    statusFor: (request) => statusFor(request, game, url),
  });
}

async function statusFor(
  request: IncomingMessage,
  { refusalOf }: HostedGame,
  url: string | undefined,
): Promise<number> {
  const { headers, socket } = request;
  // As with the socket, other sites must not guess codes.
  if (headers.origin !== undefined && !isOwnPage(headers.origin, headers, url)) return 403;
  let body = "";
  for await (const chunk of request) {
    body += chunk;
    if (body.length > MAX_BODY) return 413;
  }
  const pass = new URLSearchParams(body);
  const to = pass.get("to") === "watch" ? "watch" : "join";
  const refusal = refusalOf(to, pass.get("code") ?? "", socket.remoteAddress ?? "");
  return refusal ? STATUS[refusal] : 200;
}
