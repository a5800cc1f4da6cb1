// WebSockets as netplay's transports.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { NET_LIMITS, type Transport, type TransportListener } from "@ballpark/netplay";
import { WebSocket, WebSocketServer } from "ws";
import { type Address, addressText } from "./address.ts";

const OPTIONS = {
  maxPayload: 4 * NET_LIMITS.messageLength,
  perMessageDeflate: false,
  autoPong: false,
} as const;
const HANDSHAKE_MS = 5000;
const GOODBYE_MS = 500;
const MAX_UNSENT_BYTES = 1 << 20;
const MAX_SOCKETS = 256;

const goodbyes = new Set<Promise<unknown>>();

/** Resolves when every closed socket has delivered its last message, or has had its time to. */
export function socketsClosed(): Promise<unknown> {
  return Promise.all(goodbyes);
}

function transportOf(socket: WebSocket): Transport {
  let listener: TransportListener | undefined;
  socket.on("message", (data) => listener?.onMessage(String(data)));
  socket.on("close", () => listener?.onClose());
  socket.on("error", () => socket.terminate());
  return {
    listen(next) {
      listener = next;
    },
    send(text) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      if (socket.readyState !== WebSocket.OPEN) return;
      const timer = setTimeout(() => socket.terminate(), GOODBYE_MS);
      const closed = new Promise((resolve) => socket.once("close", resolve)).then(() => {
        clearTimeout(timer);
        goodbyes.delete(closed);
      });
      goodbyes.add(closed);
      socket.close();
    },
  };
}

export interface Listener {
  readonly port: number;
  close(): void;
}

/** What the player knows the port and the address by, so that an error can name its remedy. */
export interface FieldNames {
  readonly port: string;
  readonly listen: string;
}

/** Listens on one address, or on all if `host` is left out. */
export async function listen(
  { host, port }: { readonly host: string | undefined; readonly port: number },
  accept: (transport: Transport, address: string) => void,
  fields: FieldNames = { port: "--port", listen: "--listen" },
): Promise<Listener> {
  const server = createServer(
    { requestTimeout: HANDSHAKE_MS, connectionsCheckingInterval: 1000 },
    (_, response) => {
      response.writeHead(426, { Connection: "close" }).end();
    },
  );
  server.maxConnections = MAX_SOCKETS;
  const sockets = new WebSocketServer({
    ...OPTIONS,
    noServer: true,
    // Browsers always name the page that connects, so this keeps web pages from guessing codes.
    verifyClient: ({ origin }, answer) => answer(origin === undefined, 403),
  });
  server.on("upgrade", (request, socket, head) => {
    sockets.handleUpgrade(request, socket, head, (opened) =>
      accept(transportOf(opened), request.socket.remoteAddress ?? ""),
    );
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(whyNotListening(error, port, host, fields));
  });
  // A caller that cannot be accepted, as when descriptors run out, must not end the match.
  server.on("error", () => {});
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  port: number,
  host: string | undefined,
  fields: FieldNames,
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

export async function connect(address: Address): Promise<Transport> {
  try {
    const socket = new WebSocket(`ws://${addressText(address)}`, {
      ...OPTIONS,
      handshakeTimeout: HANDSHAKE_MS,
    });
    const transport = transportOf(socket);
    await once(socket, "open");
    return transport;
  } catch (error) {
    throw new Error(
      `Cannot reach ${addressText(address)}: ${whyUnreachable(error as NodeJS.ErrnoException)}`,
    );
  }
}

function whyUnreachable({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ECONNREFUSED")
    return "nothing is listening there. Check the address, and that the host is waiting.";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN" || /Invalid URL/.test(message))
    return "there is no such host. Check its name.";
  // This is how a tunnel answers when nothing listens at its far end.
  if (code === "ECONNRESET") return "it hung up. Check the port, and that the host is waiting.";
  const isSilent =
    /timed out/.test(message) || /^E(TIMEDOUT|HOSTUNREACH|NETUNREACH)$/.test(code ?? "");
  return isSilent
    ? "it does not answer. Check the network and the host's firewall."
    : "what answers there is not Ballpark. Check the port.";
}
