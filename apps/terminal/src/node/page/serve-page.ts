import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { extname } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { linkTo, passIn, unescaped } from "@ballpark/play/online";
import { listPageFiles, policyIn, readPageFile } from "./page-files.ts";

/** A caller that stops reading would keep one of the host's sockets for ever. */
const STALLED_MS = 10_000;

const GAME = "game.json";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** The best first. They run on another thread, so a match goes on meanwhile. */
const ENCODINGS = {
  // The highest quality would keep the first caller waiting for a second.
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 9 }),
};
type Encoding = keyof typeof ENCODINGS;

/** What a caller gets for posting to `/game`, if its status is 200. */
interface GuardedGame {
  readonly json: string;
  statusFor(request: IncomingMessage): Promise<number>;
}

/**
 * Answers with one of the page's own files. A request can only choose among the names in their folder.
 * `edit` makes index.html the page for one match or one game.
 */
export function pageServer(edit?: (html: string) => string, game?: GuardedGame): RequestListener {
  const load = async (name: string): Promise<Buffer> => {
    if (game && name === GAME) return Buffer.from(game.json);
    const body = await readPageFile(name);
    return edit && name === "index.html" ? Buffer.from(edit(String(body))) : body;
  };
  const bodies = new Map<string, Promise<Buffer>>();
  const bodyOf = (name: string, encoding?: Encoding): Promise<Buffer> => {
    const key = `${name} ${encoding}`;
    const body = bodies.get(key) ?? (encoding ? bodyOf(name).then(ENCODINGS[encoding]) : load(name));
    bodies.set(key, body);
    return body;
  };
  let names: Promise<string[]> | undefined;
  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<unknown> => {
    const { method, url = "" } = request;
    if (game && method === "POST" && url === "/game") {
      const status = await game.statusFor(request);
      return status === 200 ? send(GAME, request, response) : response.writeHead(status).end();
    }
    if (method !== "GET" && method !== "HEAD")
      return response.writeHead(405, { Allow: "GET, HEAD" }).end();
    const name = url.replace(/^\/|\?.*/g, "") || "index.html";
    // A worker that is left from an earlier use of this address must not keep an edited page.
    names ??= listPageFiles().then((all) => all.filter((file) => !edit || file !== "offline.js"));
    const isFile = (await names).includes(name);
    return isFile ? send(name, request, response) : redirectToPage(url, response);
  };
  const send = async (
    name: string,
    { headers }: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> => {
    const encoding = (Object.keys(ENCODINGS) as Encoding[]).find((each) =>
      new RegExp(`\\b${each}\\b(?!;q=0(?![.\\d]))`).test(String(headers["accept-encoding"])),
    );
    const policy = policyIn(String(await bodyOf("index.html")));
    const body = await bodyOf(name, encoding);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Length": body.length,
      ...(encoding && { "Content-Encoding": encoding }),
      // Only a header can forbid framing.
      "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
    });
    response.end(body);
  };

  return (request, response) => {
    // Sockets are limited, and the players need theirs.
    response.setHeader("Connection", "close").setTimeout(STALLED_MS);
    answer(request, response).catch(() =>
      response.writeHead(500).end("This Ballpark has lost its page. Install it again.\n"),
    );
  };
}

/** A chat may write a link's `#` as `%23`, or take the sentence's end for a path. All else is not found. */
function redirectToPage(url: string, response: ServerResponse): void {
  const [path = ""] = url.split("?");
  const pass = passIn(path);
  // It is relative, since a tunnel may have taken a path off.
  const page = "../".repeat(Math.max(0, path.split("/").length - 2)) || "./";
  const Location = pass ? linkTo(page, pass.to, pass.code ?? "") : page;
  if (pass || /^\/[\p{P}\p{S} ]+$/u.test(unescaped(path)))
    response.writeHead(302, { Location }).end();
  else response.writeHead(404).end();
}
