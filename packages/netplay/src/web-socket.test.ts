import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { ManualTime } from "@ballpark/rng-clock";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer, WebSocket as WsSocket } from "ws";
import { atOnce } from "../test/games.ts";
import { type Connection, connectTo, Host, join, type Transport, transportOf } from "./mod.ts";
import { seededEntropy } from "./testing/meeting.ts";

async function serve() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, maxPayload: 1 << 17 });
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  await once(server, "listening");
  return { server, url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Everything that a transport hears, once it has closed. */
function heardBy(transport: Transport): Promise<string[]> {
  const texts: string[] = [];
  return new Promise((resolve) =>
    transport.listen({ onMessage: (text) => texts.push(text), onClose: () => resolve(texts) }),
  );
}

function until(side: Connection, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    side.subscribe(() => holds() && resolve());
    if (holds()) resolve();
  });
}

// Node has a WebSocket of its own from version 22.
const clients = [
  ["ws", WsSocket],
  ...(globalThis.WebSocket ? [["Node", globalThis.WebSocket]] : []),
] as [string, typeof WsSocket][];

describe.each(clients)("with the WebSocket of %s", (_, Socket) => {
  async function pair() {
    const { server, url } = await serve();
    const socket = new Socket(url);
    const [near, [farSocket]] = await Promise.all([connectTo(socket), once(server, "connection")]);
    return { socket, near, farSocket: farSocket as WsSocket, far: transportOf(farSocket) };
  }

  it("plays a match, through a broken socket", async () => {
    const { server, url } = await serve();
    const game = atOnce();
    const shared = { name: "", code: "code", time: new ManualTime(), entropy: seededEntropy(1) };
    const hosts: Connection[] = [];
    const door = new Host({
      ...shared,
      game,
      config: () => ({ goal: 1 }),
      onJoin: (side) => hosts.push(side),
    });
    server.on("connection", (socket) => door.accept(transportOf(socket), "127.0.0.1"));
    const connect = () => connectTo(new Socket(url));
    const guest = await join({ ...shared, games: [game], connect, onJoin: (side) => side });
    const [host] = hosts as [Connection];

    for (const socket of server.clients) socket.terminate();
    host.turns.ask({ p1: "wait" });
    guest.turns.ask({ p2: "add" });
    await until(host, () => host.round.match.winner === 2);
    guest.leave();
    await until(host, () => host.status === "closed");
    expect([host.error?.kind, guest.round.match.winner]).toEqual(["left", 2]);
  });

  it("delivers what was sent before closing, and nothing after", async () => {
    const { near, far } = await pair();
    const heard = heardBy(far);
    near.send("one");
    near.send("twø");
    near.close();
    near.send("three");
    near.close();
    expect(await heard).toEqual(["one", "twø"]);
  });

  it("closes on an error", async () => {
    const { near, far } = await pair();
    const heard = heardBy(far);
    near.send("x".repeat(1 << 18));
    expect(await heard).toEqual([]);
  });

  it("closes when the other side stops reading, but not from inside send", async () => {
    const { socket, near, farSocket } = await pair();
    const onClose = vi.fn();
    near.listen({ onMessage() {}, onClose });
    farSocket.pause();
    const text = "x".repeat(1 << 16);
    for (let sent = 0; sent < 1000 && socket.readyState === Socket.OPEN; sent++) near.send(text);
    expect(onClose).not.toHaveBeenCalled();
    await undefined;
    expect(onClose).toHaveBeenCalledOnce();
  });

  it("takes a socket that is open already, and refuses one that has closed", async () => {
    const { socket } = await pair();
    (await connectTo(socket)).close();
    await expect(connectTo(socket)).rejects.toThrow("could not be opened");
  });

  it("rejects if the server refuses", async () => {
    const { server, url } = await serve();
    server.shouldHandle = () => false;
    const error = await connectTo(new Socket(url)).catch((error) => error);
    expect(error.message).toBe("The connection could not be opened.");
    if (Socket === WsSocket) expect(error.cause.message).toContain("400");
  });
});
