import { createHash } from "node:crypto";
import { connect, type Socket } from "node:net";
import { describe, expect, it } from "vitest";
import { Home } from "./support/home.ts";
import {
  CODE,
  hostCall,
  joinCall,
  LISTEN,
  meetPiped,
  portIn,
  SMALL,
  says,
  type,
} from "./support/online.ts";
import { Piped } from "./support/piped.ts";
import { exchange, frame, LOOPBACK, serve, upgrade } from "./support/sockets.ts";
import { start } from "./support/start.ts";

async function waitingHost(): Promise<{ host: Piped; port: number }> {
  const host = new Piped(hostCall("golden-goal"));
  return { host, port: await host.waitFor(() => portIn(host.stdout)) };
}

/** The one line with which a call fails. */
async function failureOf(call: string): Promise<string> {
  const run = await new Piped(call).exit();
  expect(run).toMatchObject({ status: 1, stdout: "", errors: [expect.any(String)] });
  return run.stderr;
}

async function knock(port: number, bytes: Uint8Array): Promise<string> {
  const socket = (await upgrade(port)) as Socket;
  // The host's first word is its last, so there is no need to wait out its goodbye.
  socket.once("data", () => socket.end());
  return exchange(socket, bytes);
}

function hello(changes: object): Buffer {
  const games = { "golden-goal": 1 };
  const window = { width: 80, height: 24 };
  return frame(
    JSON.stringify({
      protocol: 2,
      type: "hello",
      code: CODE,
      name: "Eve",
      games,
      window,
      ...changes,
    }),
  );
}

function data(number: number, message: object): Buffer {
  return frame(JSON.stringify({ type: "data", number, message }));
}

describe("the host's door", () => {
  it("refuses a wrong code, a web page and another version, and still lets the friend in", async () => {
    const { host, port } = await waitingHost();
    expect(await failureOf(joinCall(port, "wrong"))).toContain("That is not the host's code.");
    expect(await upgrade(port, { Origin: `http://${LOOPBACK}` })).toBe(403);
    expect(await upgrade(port, { Origin: "null" })).toBe(403);
    expect(await knock(port, hello({ protocol: 999 }))).toContain('"reason":"version"');
    expect(await knock(port, hello({ games: { "golden-goal": 999 } }))).toContain(
      '"reason":"version"',
    );
    new Piped(joinCall(port, "OPENSESAME"));
    await says(host, "Bob attacks");
  });

  it("stops listening to guesses after five, even to the right one", async () => {
    const { port } = await waitingHost();
    for (let guess = 0; guess < 5; guess++)
      expect(await knock(port, hello({ code: `${guess}` }))).toContain('"reason":"code"');
    expect(await failureOf(joinCall(port))).toContain("too many wrong codes");
  });

  it("keeps every stranger away from a running match", async () => {
    const { ann, bob, port } = await meetPiped("--json");
    const before = [ann.stderr, bob.stderr];
    expect(await failureOf(joinCall(port))).toContain("The host already has an opponent.");
    expect(await upgrade(port, { Origin: `http://${LOOPBACK}` })).toBe(403);
    for (let guess = 0; guess < 40; guess++)
      expect(await knock(port, hello({ code: `${guess}` }))).toContain('"refused"');
    const resume = { protocol: 2, type: "resume", token: "0".repeat(64), life: 0, received: 0 };
    for (const text of ["", "null", "{", "[".repeat(2000), JSON.stringify(resume)])
      expect(await knock(port, frame(text))).toContain('"refused"');
    for (const bytes of [frame("x".repeat(60_000)), Buffer.alloc(100, 0xff)])
      expect(await knock(port, bytes)).not.toContain("type");
    expect(await exchange(connect(port, LOOPBACK), "\0garbage\r\n\r\n")).toContain("400");
    expect(await exchange(connect(port, LOOPBACK), "GET / HTTP/1.1\r\nHost: x\r\n\r\n")).toContain(
      "200 OK",
    );

    type(ann, "3,1");
    type(bob, "4,0");
    await ann.waitFor(() => ann.json.length === 3);
    expect([ann.stderr, bob.stderr]).toEqual(before);
  });

  it("ends a match whose own guest sends nonsense, and says so", async () => {
    const { host, port } = await waitingHost();
    const socket = (await upgrade(port)) as Socket;
    await exchange(socket, Buffer.concat([hello({}), frame('{"type":"data"}')]));
    await host.exit();
    expect(host).toMatchObject({
      status: 1,
      errors: ["ballpark: The other side sent a message that makes no sense."],
    });
    expect(host.stdout).not.toContain("wins");
  });

  it("ends a match whose checksums differ, and says so", async () => {
    const ann = start(hostCall("pong").split(" "), SMALL);
    const socket = (await upgrade(await ann.waitFor(() => portIn(ann.screen.text)))) as Socket;
    void exchange(
      socket,
      Buffer.concat([hello({ games: { pong: 1 } }), data(0, { type: "sum", steps: 0, sum: "0" })]),
    );
    await ann.waitFor(/The match is over.*The two games differ/s);
    ann.send("q");
    expect(await ann.exit()).toBe(1);
  });

  it("shows hostile names as text", async () => {
    const name = "\x1b]0;owned\x07\x1b[2J\x9b6n\u202e\r\nEve".padEnd(64, "e");
    const home = new Home();
    const ann = home.start(
      [...`host golden-goal ${LISTEN} --code ${CODE} --name`.split(" "), name],
      SMALL,
    );
    const port = await ann.waitFor(() => portIn(ann.screen.text));
    const socket = (await upgrade(port)) as Socket;

    void exchange(socket, Buffer.concat([hello({ name }), data(0, { type: "hold", on: true })]));
    await ann.waitFor("has paused the game.");
    socket.write(data(1, { type: "leave" }));
    await ann.waitFor("has left.");
    const printed =
      ann.output + home.run(["scores"]).stdout + home.run(["replay", "--verify"]).stdout;
    expect(printed).toContain("Eve");
    for (const code of ["\x1b]0;", "\x07", "\x9b", "\u202e"]) expect(printed).not.toContain(code);
  });
});

describe("each failure to meet has its own message", () => {
  it("a busy port", async () => {
    const { port } = await serve();
    expect(await failureOf(`host golden-goal --listen ${LOOPBACK} --port ${port}`)).toContain(
      `Port ${port} is already in use. Choose another with --port.`,
    );
  });

  it("a closed port", async () => {
    const { port, close } = await serve();
    await close();
    expect(await failureOf(joinCall(port))).toContain("nothing is listening there");
  });

  it.each([
    ["a silent server", () => {}, "it does not answer"],
    ["a tunnel that leads nowhere", (socket: Socket) => socket.destroy(), "it hung up"],
    [
      "a web server",
      (socket: Socket) => socket.once("data", () => socket.end("HTTP/1.1 200 OK\r\n\r\n")),
      "not Ballpark",
    ],
    ["another version", answerAsVersion999, "another version. Both sides need the same one."],
  ])("%s", async (_, onSocket, message) => {
    const { port } = await serve(onSocket);
    expect(await failureOf(joinCall(port))).toContain(message);
  });

  it("Pong without a screen", async () => {
    const ann = start(hostCall("pong").split(" "));
    const port = await ann.waitFor(() => portIn(ann.screen.text));
    expect(await failureOf(joinCall(port))).toContain("It needs a full terminal");
  });
});

function answerAsVersion999(socket: Socket): void {
  socket.once("data", (request) => {
    const key = /Sec-WebSocket-Key: (\S+)/i.exec(String(request))?.[1];
    const accept = createHash("sha1")
      .update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
      .digest("base64");
    socket.write(
      `HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
    socket.once("data", () => socket.end(frame('{"protocol":999}', "server")));
  });
}
