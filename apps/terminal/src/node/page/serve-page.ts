import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { PAGE_TYPES, type PageFile, policyIn, readPageFile } from "./page-files.ts";

/** A caller that stops reading would keep one of the host's sockets for ever. */
const STALLED_MS = 10_000;

interface Body {
  readonly plain: Buffer;
  readonly packed: Buffer;
}

/** Answers with one of the page's own files. No part of a request becomes a path. */
export function pageServer(): (request: IncomingMessage, response: ServerResponse) => void {
  const bodies = new Map<PageFile, Promise<Body>>();
  const bodyOf = (name: PageFile): Promise<Body> => {
    const body = bodies.get(name) ?? load(name);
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
    else if (!Object.hasOwn(PAGE_TYPES, name)) response.writeHead(404).end();
    else
      send(name as PageFile, isPacked, response).catch(() =>
        response.writeHead(500).end("This Ballpark has lost its page. Install it again.\n"),
      );
  };
}

/** It is packed on another thread, so a match goes on meanwhile. */
async function load(name: PageFile): Promise<Body> {
  const plain = Buffer.from(await readPageFile(name));
  return { plain, packed: await promisify(gzip)(plain, { level: 9 }) };
}
