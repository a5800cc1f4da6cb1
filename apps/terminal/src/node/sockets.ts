// WebSockets as netplay's transports.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { connectTo, NET_LIMITS, type Transport, transportOf } from "@ballpark/netplay";
import type { Address } from "@ballpark/play/platform/address.ts";
import { addressText } from "@ballpark/play/platform/address.ts";
import type {
  FieldNames,
  Listener,
  ListenRequest,
  Network,
} from "@ballpark/play/platform/network.ts";
import { WebSocket, WebSocketServer } from "ws";
import { reachableHost } from "./reachable-host.ts";

const OPTIONS = {
  maxPayload: 4 * NET_LIMITS.messageLength,
  perMessageDeflate: false,
  autoPong: false,
} as const;
const HANDSHAKE_MS = 5000;
const GOODBYE_MS = 500;
const MAX_SOCKETS = 256;

/** Lines to other machines, over WebSockets. */
export class Sockets implements Network {
  readonly #goodbyes = new Set<Promise<unknown>>();

  listen(
    request: ListenRequest,
    accept: (transport: Transport, address: string) => void,
  ): Promise<Listener> {
    return listen(request, (socket, address) =>
      accept(this.#polite(transportOf(socket), socket), address),
    );
  }

  async connect(address: Address): Promise<Transport> {
    try {
      const socket = new WebSocket(`ws://${addressText(address)}`, {
        ...OPTIONS,
        handshakeTimeout: HANDSHAKE_MS,
      });
      return this.#polite(await connectTo(socket), socket);
    } catch (error) {
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Error(`Cannot reach ${addressText(address)}: ${whyUnreachable(cause)}`);
    }
  }

  closed(): Promise<unknown> {
    return Promise.all(this.#goodbyes);
  }

  /** The same transport, whose closing can be waited for, but not for long. */
  #polite(transport: Transport, socket: WebSocket): Transport {
    const close = (): void => {
      if (socket.readyState !== WebSocket.OPEN) return;
      let timer: NodeJS.Timeout | undefined;
      const closed = new Promise((resolve) => {
        socket.once("close", resolve);
        // A socket never says that it has closed if a game threw while a message was being read.
        timer = setTimeout(() => resolve(socket.terminate()), GOODBYE_MS);
      }).then(() => {
        clearTimeout(timer);
        this.#goodbyes.delete(closed);
      });
      this.#goodbyes.add(closed);
      transport.close();
    };
    return { ...transport, close };
  }
}

async function listen(
  { host, port, fields }: ListenRequest,
  accept: (socket: WebSocket, address: string) => void,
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
      accept(opened, request.socket.remoteAddress ?? ""),
    );
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(whyNotListening(error, port, host, fields));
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
