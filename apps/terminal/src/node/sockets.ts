// WebSockets as netplay's transports.

import { connectTo, NET_LIMITS, type Transport, transportOf } from "@ballpark/netplay";
import type { Address, Listener, ListenRequest, Network } from "@ballpark/platform";
import { addressText, messageOf } from "@ballpark/platform";
import { WebSocket, WebSocketServer } from "ws";
import { HANDSHAKE_MS, httpServer, startListening } from "./http-server.ts";
import { hostPage } from "./page/host-page.ts";
import { isOwnPage } from "./page/own-page.ts";

const OPTIONS = {
  maxPayload: 4 * NET_LIMITS.messageLength,
  perMessageDeflate: false,
  autoPong: false,
} as const;
const GOODBYE_MS = 500;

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
    const { url } = address;
    try {
      const socket = new WebSocket(url?.replace(/^http/, "ws") ?? `ws://${addressText(address)}`, {
        ...OPTIONS,
        handshakeTimeout: HANDSHAKE_MS,
      });
      return this.#polite(await connectTo(socket), socket);
    } catch (error) {
      const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Error(`Cannot reach ${url ?? addressText(address)}: ${whyUnreachable(cause)}`);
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
  request: ListenRequest,
  accept: (socket: WebSocket, address: string) => void,
): Promise<Listener> {
  const { page } = request;
  let whyNoPage: string | undefined;
  const pages =
    page &&
    (await hostPage(page).catch((error) => {
      whyNoPage = messageOf(error);
    }));
  const sockets = new WebSocketServer({
    ...OPTIONS,
    noServer: true,
    // Browsers always name the page that connects, so this keeps other sites from guessing codes.
    verifyClient: ({ origin, req }, answer) =>
      answer(origin === undefined || (!!pages && isOwnPage(origin, req.headers, page.url)), 403),
  });
  const server = httpServer(
    pages ?? ((_, response) => response.writeHead(426, { Connection: "close" }).end()),
    (upgrade, socket, head) =>
      sockets.handleUpgrade(upgrade, socket, head, (opened) =>
        accept(opened, upgrade.socket.remoteAddress ?? ""),
      ),
  );
  return { ...(await startListening(server, request)), whyNoPage };
}

function whyUnreachable({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ECONNREFUSED")
    return "nothing is listening there. Check the address, and that the host is waiting.";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN" || /Invalid URL/.test(message))
    return "there is no such host. Check its name.";
  // These are how a tunnel answers when nothing listens at its far end.
  if (code === "ECONNRESET") return "it hung up. Check the port, and that the host is waiting.";
  if (/server response: 5/.test(message))
    return "its tunnel finds no host behind it. Check that the host is waiting.";
  if (/server response: 3/.test(message))
    return "it points to another address. Check the link, and whether it starts with https.";
  if (/CERT|UNABLE_TO_VERIFY/.test(code ?? ""))
    return `its certificate cannot be trusted (${code}). To trust a private authority, name its file in NODE_EXTRA_CA_CERTS.`;
  if (code === "EPROTO") return "it does not speak TLS. Check whether the link starts with http.";
  const isSilent =
    /timed out/.test(message) || /^E(TIMEDOUT|HOSTUNREACH|NETUNREACH)$/.test(code ?? "");
  return isSilent
    ? "it does not answer. Check the network and the host's firewall."
    : "what answers there is not Ballpark. Check the port, or the link.";
}
