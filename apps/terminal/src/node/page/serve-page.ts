import type { RequestListener, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { linkTo, passIn, unescaped } from "@ballpark/play/online/links.ts";
import { PAGE_TYPES, type PageFile, policyIn, readPageFile } from "./page-files.ts";

/** A caller that stops reading would keep one of the host's sockets for ever. */
const STALLED_MS = 10_000;

interface Body {
  readonly plain: Buffer;
  readonly packed: Buffer;
}

/**
 * Answers with one of the page's own files. No part of a request becomes a path on the disk.
 * A page that `isHosted` is marked, so that it asks for the code if its link has none.
 */
export function pageServer({ isHosted }: { isHosted: boolean }): RequestListener {
  const bodies = new Map<PageFile, Promise<Body>>();
  const bodyOf = (name: PageFile): Promise<Body> => {
    const body = bodies.get(name) ?? load(name, isHosted);
    bodies.set(name, body);
    return body;
  };
  const send = async (
    name: PageFile,
    isPacked: boolean,
    response: ServerResponse,
  ): Promise<void> => {
    const policy = policyIn((await bodyOf("index.html")).plain.toString());
    const body = (await bodyOf(name))[isPacked ? "packed" : "plain"];
    response.writeHead(200, {
      "Content-Type": `${PAGE_TYPES[name]}; charset=utf-8`,
      "Content-Length": body.length,
      ...(isPacked && { "Content-Encoding": "gzip" }),
      // Only a header can forbid framing.
      "Content-Security-Policy": `${policy}; frame-ancestors 'none'`,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
      Vary: "Accept-Encoding",
    });
    response.end(body);
  };

  return ({ method, url = "", headers }, response) => {
    // Sockets are limited, and the players need theirs.
    response.setHeader("Connection", "close").setTimeout(STALLED_MS);
    const name = url.replace(/^\/|\?.*/g, "") || "index.html";
    const isPacked = /\bgzip\b(?!;q=0(?![.\d]))/.test(String(headers["accept-encoding"]));
    if (method !== "GET" && method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!Object.hasOwn(PAGE_TYPES, name)) redirectToPage(url, response);
    else
      send(name as PageFile, isPacked, response).catch(() =>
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

/** It is packed on another thread, so a match goes on meanwhile. */
async function load(name: PageFile, isHosted: boolean): Promise<Body> {
  const text = await readPageFile(name);
  const isMarked = isHosted && name === "index.html";
  const plain = Buffer.from(isMarked ? text.replace("<html", "<html data-hosted") : text);
  return { plain, packed: await promisify(gzip)(plain, { level: 9 }) };
}
