import type { Transport, TransportListener } from "./transport.ts";

/** The part of a WebSocket that netplay uses. A browser's, Node's and the `ws` package's all have it. */
export interface WebSocketLike {
  /** 0 while connecting, 1 while open, and more after that. */
  readonly readyState: number;
  /** Bytes that are waiting to be sent. */
  readonly bufferedAmount: number;
  /** Sends a text. */
  send(text: string): void;
  /** Closes after what has been sent. */
  close(): void;
  /** Closes at once, where the socket can. */
  terminate?(): void;
  /** Hears each message. */
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  /** Hears of the socket opening, closing or failing. */
  addEventListener(type: "open" | "close" | "error", listener: (event: object) => void): void;
}

const CONNECTING = 0;
const OPEN = 1;
/** A peer that stops reading must not fill this side's memory. */
const MAX_UNSENT_BYTES = 1 << 20;

/**
 * An open WebSocket as a transport. What arrives before `listen` is lost. An error, or more than
 * 1 MiB waiting to be sent, closes it.
 */
export function transportOf(socket: WebSocketLike): Transport {
  let listener: TransportListener | undefined;
  let isOver = false;
  const end = (): void => {
    if (isOver) return;
    isOver = true;
    // Later, as this may be inside `send`.
    Promise.resolve().then(() => listener?.onClose());
  };
  // It does not wait for the socket's own event, which a stuck line can hold up for minutes.
  const abort = (): void => {
    end();
    if (socket.terminate) socket.terminate();
    else if (socket.readyState === OPEN) socket.close();
  };
  socket.addEventListener("message", ({ data }) => {
    if (!isOver) listener?.onMessage(String(data));
  });
  socket.addEventListener("close", end);
  socket.addEventListener("error", abort);
  return {
    listen(next) {
      listener = next;
    },
    send(text) {
      if (socket.readyState !== OPEN) return;
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) abort();
      else socket.send(text);
    },
    close() {
      if (socket.readyState === OPEN) socket.close();
    },
  };
}

/**
 * Waits for a new WebSocket to open, and gives its transport: `connectTo(new WebSocket(url))`.
 * If it does not open, the error's `cause` is the socket's own, where the socket tells one.
 */
export function connectTo(socket: WebSocketLike): Promise<Transport> {
  return new Promise((resolve, reject) => {
    const fail = (event: object): void => {
      const cause = "error" in event ? event.error : undefined;
      reject(new Error("The connection could not be opened.", { cause }));
    };
    socket.addEventListener("error", fail);
    socket.addEventListener("close", fail);
    socket.addEventListener("open", () => resolve(transportOf(socket)));
    if (socket.readyState === OPEN) resolve(transportOf(socket));
    else if (socket.readyState !== CONNECTING) fail({});
  });
}
