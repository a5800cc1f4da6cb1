// Servers and clients for network tests. All of them keep to loopback.
import { once } from "node:events";
import { request } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

export const LOOPBACK = "127.0.0.1";

/** Listens on a free port until it is closed or the test ends. */
export async function serve(
  onSocket: (socket: Socket) => void = () => {},
): Promise<{ port: number; close(): Promise<unknown> }> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("error", () => {}));
    onSocket(socket);
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const close = (): Promise<unknown> => {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(async () => void (await close()));
  return { port: (server.address() as AddressInfo).port, close };
}

/** A TCP proxy to a port, which delays each direction and can fail. */
export class Line {
  port = 0;
  /** Every byte that has come from the port, as text. */
  heard = "";
  #state: "up" | "silent" | "cut" = "up";
  readonly #sockets = new Set<Socket>();
  #held: (() => void)[] | undefined;
  #fatalText: string | undefined;

  static async to(port: number, oneWayMs = 0): Promise<Line> {
    const line = new Line();
    line.port = (await serve((near) => line.#carry(near, port, oneWayMs))).port;
    onTestFinished(() => line.cut());
    return line;
  }

  /** Closes every connection, and each new one. */
  cut(): void {
    this.#state = "cut";
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  /** Closes every connection in place of delivering the host's next bytes that hold this text. */
  cutOnceOn(text: string): void {
    this.#fatalText = text;
  }

  /** Loses all that is sent, and closes nothing. Today's connections never come back. */
  silence(): void {
    this.#state = "silent";
    this.#sockets.clear();
  }

  restore(): void {
    this.#state = "up";
  }

  /** Delivers nothing until the returned function is called, and loses nothing. */
  hold(): () => void {
    const held: (() => void)[] = [];
    this.#held = held;
    return () => {
      this.#held = undefined;
      for (const deliver of held) deliver();
    };
  }

  #deliver(bytes: Buffer, to: Socket): void {
    if (this.#fatalText === undefined || !bytes.includes(this.#fatalText)) {
      to.write(bytes);
      return;
    }
    this.#fatalText = undefined;
    this.cut();
    this.restore();
  }

  #carry(near: Socket, port: number, oneWayMs: number): void {
    if (this.#state === "cut") near.destroy();
    if (this.#state !== "up") return;
    const far = connect({ port, host: LOOPBACK, noDelay: true }).on("error", () => {});
    far.on("data", (bytes) => {
      this.heard += bytes;
    });
    const later = (work: () => void): void => {
      const deliver = (): void => (this.#sockets.has(near) ? work() : undefined);
      setTimeout(() => (this.#held ? this.#held.push(deliver) : deliver()), oneWayMs);
    };
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.#sockets.add(from);
      from.on("data", (bytes) => later(() => this.#deliver(bytes, to)));
      from.on("close", () => later(() => to.end()));
    }
  }
}

/** Sends bytes over TCP, and gives what came back before the other side hung up. */
export function exchange(socket: Socket, bytes: string | Uint8Array): Promise<string> {
  let answer = "";
  socket
    .on("error", () => {})
    .on("data", (chunk) => {
      answer += chunk;
    });
  socket.write(bytes);
  return new Promise((resolve) => socket.on("close", () => resolve(answer)));
}

/** Asks for a WebSocket. Gives the socket, or the HTTP status of a refusal. */
export function upgrade(
  port: number,
  headers: Record<string, string> = {},
): Promise<Socket | number> {
  return new Promise((resolve, reject) => {
    request({
      host: LOOPBACK,
      port,
      agent: false,
      headers: {
        Connection: "Upgrade",
        Upgrade: "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": Buffer.alloc(16).toString("base64"),
        ...headers,
      },
    })
      .on("upgrade", (_, socket) => resolve(socket))
      .on("response", (response) => resolve(response.resume().statusCode ?? 0))
      .on("error", reject)
      .end();
  });
}

/** A WebSocket text frame of under 64 KB. A client's must be masked, which zeros do. */
export function frame(text: string, from: "client" | "server" = "client"): Buffer {
  const payload = Buffer.from(text);
  const { length } = payload;
  const [maskBit, mask] = from === "client" ? [0x80, [0, 0, 0, 0]] : [0, []];
  const size = length < 126 ? [maskBit | length] : [maskBit | 126, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([0x81, ...size, ...mask]), payload]);
}
