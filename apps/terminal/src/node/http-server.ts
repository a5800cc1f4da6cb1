import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Listener, ListenRequest } from "@ballpark/play/platform/network.ts";
import { reachableHost } from "./reachable-host.ts";

export const HANDSHAKE_MS = 5000;
const MAX_SOCKETS = 256;

export function httpServer(answer: RequestListener): Server {
  const server = createServer(
    { requestTimeout: HANDSHAKE_MS, connectionsCheckingInterval: 1000 },
    answer,
  );
  server.maxConnections = MAX_SOCKETS;
  return server;
}

export async function startListening(server: Server, request: ListenRequest): Promise<Listener> {
  const { host, port } = request;
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(whyNotListening(error, request));
  });
  // A caller that cannot be accepted, as when descriptors run out, must not end the match.
  server.on("error", () => {});
  return {
    address: { host: reachableHost(host), port: (server.address() as AddressInfo).port },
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
