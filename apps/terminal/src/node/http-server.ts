import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import type { Listener, ListenRequest } from "@ballpark/platform";
import { reachableHosts } from "./reachable-host.ts";

export const HANDSHAKE_MS = 5000;
const MAX_SOCKETS = 256;

type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

/** When it is full, a new caller takes the place of the oldest that is no WebSocket, so idle ones keep nobody out. */
export function httpServer(answer: RequestListener, upgrade?: UpgradeListener): Server {
  const server = createServer(
    { requestTimeout: HANDSHAKE_MS, connectionsCheckingInterval: 1000 },
    answer,
  );
  const [open, upgraded] = [new Set<Duplex>(), new WeakSet<Duplex>()];
  server.on("connection", (socket) => {
    open.add(socket.once("close", () => open.delete(socket)));
    if (open.size <= MAX_SOCKETS) return;
    const oldest = [...open].find((each) => !upgraded.has(each)) ?? socket;
    open.delete(oldest.destroy());
  });
  if (upgrade)
    server.on("upgrade", (request, socket, head) => {
      upgraded.add(socket);
      upgrade(request, socket, head);
    });
  return server;
}

export async function startListening(server: Server, request: ListenRequest): Promise<Listener> {
  const { host, port } = request;
  const [first, ...others] = await reachableHosts(host);
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(whyNotListening(error, request));
  });
  // A caller that cannot be accepted, as when descriptors run out, must not end the match.
  server.on("error", () => {});
  const taken = (server.address() as AddressInfo).port;
  return {
    addresses: [{ ...first, port: taken }, ...others.map((other) => ({ ...other, port: taken }))],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  { port, host, fields }: ListenRequest,
): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Choose another with ${fields.port}.`;
  if (code === "EACCES")
    return `This user may not listen on port ${port}. Choose one above 1023 with ${fields.port}.`;
  const isBadHost = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"].includes(code ?? "");
  return isBadHost
    ? `${host} is not an address of this machine. Check ${fields.listen}.`
    : `Cannot listen: ${message}`;
}
